import type { Conflict } from "../../bindings";
import { count } from "../../text/format";
import { Badge } from "../common/Badge";
import { Line } from "../history/VersionLines";

export const Difference = ({ conflict: { lines, unshown } }: { conflict: Conflict }) => (
  <div class="version difference">
    <div class="toolbar">
      <Badge label="Only in theirs" tone="bad" icon="skip" />
      <Badge label="Only in mine" tone="good" icon="plus" />
    </div>
    <div
      class="version-lines"
      role="group"
      aria-label="From their text to mine"
      tabIndex={0}
      data-testid="difference"
    >
      {lines.map((line) => (
        <Line line={line} />
      ))}
      {unshown > 0 && <p class="muted">And {count(unshown, "more line")}.</p>}
    </div>
  </div>
);
