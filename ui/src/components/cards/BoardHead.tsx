import type { Board } from "../../bindings";
import { boardIsStale, runAll } from "../../state/board";
import { busy } from "../../state/job";
import { percent } from "../../text/format";
import { tally } from "../../text/outcomes";
import { Icon } from "../common/Icon";
import { Meter } from "../common/Meter";
import { OutcomeBadge } from "./OutcomeBadge";

export const BoardHead = ({ board: { cards, coverage } }: { board: Board }) => (
  <>
    <div class="toolbar">
      <div class="tally">
        {tally(cards).map(({ outcome, n }) => (
          <OutcomeBadge outcome={outcome} n={n} />
        ))}
      </div>

      <button
        type="button"
        class={boardIsStale.value ? "button primary" : "button"}
        data-testid="run-all"
        disabled={busy.value}
        onClick={() => void runAll()}
      >
        <Icon name="again" />
        Run all again
      </button>
    </div>
    {coverage && !boardIsStale.value && (
      <div class="meters" data-testid="coverage">
        <Meter label="Lines covered" value={percent(coverage.line)} fraction={coverage.line} />
        <Meter
          label="Branches covered"
          value={percent(coverage.branch)}
          fraction={coverage.branch}
        />
      </div>
    )}
  </>
);
