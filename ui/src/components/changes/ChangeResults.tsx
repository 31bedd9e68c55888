import { useState } from "preact/hooks";
import type { ChangeResult } from "../../bindings";
import { openFile } from "../../state/navigation";
import { isFailure } from "../../text/breakage";
import { baseName, testName } from "../../text/format";
import { OwnTestBadge } from "../cards/OutcomeBadge";
import { Message } from "../common/Message";

const PAGE = 200;

type Props = { results: ChangeResult[]; notices: string[] };

export function ChangeResults({ results, notices }: Props) {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul class="change-results" aria-label="All results" tabIndex={0}>
      {notices.map((notice) => (
        <li class="muted">
          <p>
            <Message text={notice} />
          </p>
        </li>
      ))}
      {results.slice(0, shown).map((result) => (
        <li data-testid="change-result" data-outcome={result.outcome}>
          <OwnTestBadge outcome={result.outcome} />
          <div class="grow">
            <span class="mono">{testName(result.name)}</span>
            {isFailure(result) && result.failedBefore && <small> (was already failing)</small>}
            {result.detail && (
              <p class="muted">
                <Message text={result.detail} />
              </p>
            )}
          </div>
          {isFailure(result) && <Place result={result} />}
        </li>
      ))}
      {results.length > shown && (
        <li>
          <button
            type="button"
            class="link"
            data-testid="more-changes"
            onClick={() => setShown(shown + PAGE)}
          >
            Show more ({results.length - shown} left)
          </button>
        </li>
      )}
    </ul>
  );
}

export function Place({ result: { file, line } }: { result: ChangeResult }) {
  if (!file) return null;
  const place = line > 0 ? `${baseName(file)}:${line}` : baseName(file);
  return (
    <button
      type="button"
      class="link clip change-place"
      title={`Go to ${place}`}
      data-testid="change-jump"
      onClick={() => void openFile(file, line)}
    >
      {place}
    </button>
  );
}
