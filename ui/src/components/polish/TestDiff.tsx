import { useMemo } from "preact/hooks";
import type { Marked, PolishedTest } from "../../bindings";
import { language } from "../../state/language";
import { acceptTests } from "../../state/polish";
import { diffCode } from "../../text/diff";
import { outdent } from "../../text/outdent";
import { MarkedText } from "../cards/Comparison";
import { Badge } from "../common/Badge";
import { Message } from "../common/Message";

type Props = { test: PolishedTest; accepted: boolean; locked: boolean };

export const TestDiff = ({ test, accepted, locked }: Props) => (
  <article
    class="card"
    tabIndex={-1}
    data-testid="polished-test"
    data-test={test.was}
    data-accepted={accepted}
  >
    <div class="toolbar">
      <h3 class="mono grow">{test.name === test.was ? test.was : `${test.was} → ${test.name}`}</h3>
      {!test.improved ? (
        <Badge label="Left as it was" tone="plain" icon="skip" />
      ) : accepted ? (
        <Badge label="Accepted" tone="good" icon="check" />
      ) : (
        <button
          type="button"
          class="button"
          aria-label={`Accept the new ${test.was}`}
          data-testid="accept-test"
          disabled={locked}
          onClick={() => void acceptTests([test.was])}
        >
          Accept
        </button>
      )}
    </div>
    {test.improved && <Sides before={test.before} after={test.after} />}
    {test.notes.length > 0 && (
      <ul class="notes">
        {test.notes.map((note) => (
          <li>
            <Message text={note} />
          </li>
        ))}
      </ul>
    )}
  </article>
);

function Sides({ before, after }: { before: string; after: string }) {
  const marked = useMemo(
    () => diffCode(outdent(before), outdent(after), language.peek()),
    [before, after],
  );
  return (
    <div class="sides">
      <Side label="Before" legend="what goes is struck out" parts={marked.before} />
      <Side label="After" legend="what is new is underlined" parts={marked.after} />
    </div>
  );
}

const Side = ({ label, legend, parts }: { label: string; legend: string; parts: Marked[] }) => (
  <div>
    <small>
      <strong>{label}</strong>: {legend}
    </small>
    <pre class="block" data-testid={label.toLowerCase()}>
      <MarkedText parts={parts} />
    </pre>
  </div>
);
