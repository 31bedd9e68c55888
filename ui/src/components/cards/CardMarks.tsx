import type { CardView } from "../../bindings";
import { fixedCards } from "../../state/board";
import { busy } from "../../state/job";
import { Badge } from "../common/Badge";

type Props = { card: CardView; rerun: () => Promise<void> };

export function CardMarks({ card: { id, edited, stale, dataChanged }, rerun }: Props) {
  const isFixed = !stale && fixedCards.value.includes(id);
  if (!edited && !stale && !isFixed) return null;
  return (
    <div class="toolbar wrapping card-marks">
      {isFixed && <Badge label="Fixed by your change" tone="good" icon="star" testId="fixed" />}
      {edited && <Badge label="Edited by you" tone="accent" icon="pencil" testId="edited" />}
      {stale && (
        <>
          <Badge
            label={`${dataChanged ? "A data file" : "Code"} changed since this ran`}
            tone="warning"
            icon="clock"
            testId="stale"
          />
          <button
            type="button"
            class="link"
            data-testid="rerun"
            disabled={busy.value}
            onClick={() => void rerun()}
          >
            Run again
          </button>
        </>
      )}
    </div>
  );
}
