import type { Bug } from "../../bindings";
import { markChange } from "../../text/change";
import { MarkedText } from "../cards/Comparison";
import { Badge } from "../common/Badge";
import { LineLink } from "../common/LineLink";
import { Message } from "../common/Message";

export function BugCard({ bug }: { bug: Bug }) {
  const caught = bug.status === "caught";
  const { expected: before, actual: after } = markChange(bug.before.trim(), bug.after.trim());
  return (
    <article
      class="card"
      aria-label={`${caught ? "Caught" : "Got away"}: the bug on line ${bug.line}`}
      tabIndex={-1}
      data-testid="bug"
      data-status={bug.status}
    >
      <div class="toolbar">
        {caught ? (
          <Badge label="Caught" tone="good" icon="check" />
        ) : (
          <Badge label="Got away" tone="warning" icon="bug" />
        )}
        <span class="grow" />
        <LineLink line={bug.line} />
      </div>
      <p class="bug-title">
        <Message text={bug.change} />
      </p>
      <dl class="change">
        <dt>Yours</dt>
        <dd>
          <MarkedText parts={before} />
        </dd>
        <dt>With bug</dt>
        <dd>{after.length > 0 ? <MarkedText parts={after} /> : <i>removed</i>}</dd>
      </dl>
      {caught && bug.caughtBy && (
        <p class="muted">
          Caught by <q>{bug.caughtBy}</q>
        </p>
      )}
      {!caught && (
        <p class="muted">
          {bug.reached
            ? "Your tests run this line, but none notices the change."
            : "None of your tests reaches this line yet."}
        </p>
      )}
    </article>
  );
}
