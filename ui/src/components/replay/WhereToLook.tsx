import type { Replay, Suspects } from "../../bindings";
import { hintsShown, lookForSuspects, search, showNextHint, suspectsShown } from "../../state/why";
import { baseName } from "../../text/format";
import { Badge } from "../common/Badge";
import { Icon } from "../common/Icon";
import { Code } from "../common/Code";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { useReveal } from "../common/useReveal";
import type { EditLine } from "./CodeView";
import { Place } from "./Place";

type Props = { shown: Replay; onEdit: EditLine };

export function WhereToLook(props: Props) {
  const now = search.value;
  return (
    <div class="explanation-body" role="group" aria-label="Where to look" tabIndex={0}>
      {now?.state === "looking" && (
        <p class="toolbar muted" role="status">
          <span class="spinner" aria-hidden="true" />
          Comparing this run with your other cards
        </p>
      )}
      {now?.state === "failed" && (
        <Notice tone="error" text={now.problem} testId="look-problem">
          <button type="button" class="link" onClick={() => void lookForSuspects()}>
            Try again
          </button>
        </Notice>
      )}
      {now?.state === "found" && <Hints hints={now.hints} />}
      {now?.state === "found" && suspectsShown.value && <Ranking {...props} found={now} />}
    </div>
  );
}

const Hints = ({ hints }: { hints: string[] }) => (
  <>
    <ol class="hints">
      {hints.slice(0, hintsShown.value).map((hint) => (
        <li class="arriving" data-testid="look-hint">
          <Icon name="bulb" />
          <p>
            <Message text={hint} />
          </p>
        </li>
      ))}
    </ol>
    {!suspectsShown.value && (
      <button type="button" class="button" data-testid="look-further" onClick={showNextHint}>
        {hintsShown.value < hints.length
          ? `Another hint (${hints.length - hintsShown.value} left)`
          : "Show the suspicious lines"}
      </button>
    )}
  </>
);

function Ranking({ shown, onEdit, found: { suspects, faults } }: Props & { found: Suspects }) {
  const heading = useReveal<HTMLHeadingElement>(true);
  if (suspects.length === 0) {
    const text = "No line stands out. Add a belief that passes, so that Hunch can compare the two.";
    return <Notice text={text} />;
  }
  const textOf = (file: string) => shown.sources.find((source) => source.file === file)?.text;
  return (
    <>
      <h3 ref={heading}>Suspicious lines, the likeliest first</h3>
      <ol class="chain">
        {suspects.map(({ file, line, why, step }) => {
          const code = textOf(file)?.split(/\r\n?|\n/)[line - 1];
          const here = faults.filter((fault) => fault.file === file && fault.line === line);
          return (
            <li data-testid="suspect">
              <div class="toolbar wrapping">
                <Place name={`Line ${line} of ${baseName(file)}`} step={step} />
                <span class="grow" />
                <button
                  type="button"
                  class="button quiet small"
                  aria-label={`Edit line ${line} of ${baseName(file)}`}
                  data-testid="edit-suspect"
                  onClick={() => onEdit(file, line)}
                >
                  <Icon name="pencil" />
                  Edit
                </button>
              </div>
              {code && (
                <pre>
                  <Code source={code.trim()} />
                </pre>
              )}
              {[...new Set(here.map(({ name }) => name))].map((name) => (
                <Badge label={name} tone="warning" icon="warning" />
              ))}
              <p>
                <Message text={why} />
              </p>
            </li>
          );
        })}
      </ol>
      <small>These are guesses from what ran. The fault may be elsewhere, or in the belief.</small>
    </>
  );
}
