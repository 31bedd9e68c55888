import { discardEdits, overlaps, recovered, save } from "../../state/document";
import { lineRanges } from "../../text/format";
import { Notice } from "../common/Notice";

export function Recovered() {
  if (overlaps.value.length > 0) {
    const places = `${overlaps.value.length > 1 ? "lines" : "line"} ${lineRanges(overlaps.value)}`;
    const text = `You both changed ${places}. Their version is there, and then yours. Delete what you do not want, and save.`;
    return (
      <div class="recovered">
        <Notice tone="warning" text={text} testId="overlaps" />
      </div>
    );
  }
  if (!recovered.value) return null;
  return (
    <div class="recovered">
      <Notice text="Hunch brought back what you had typed and not saved." testId="recovered">
        <button type="button" class="link" data-testid="save-recovered" onClick={() => void save()}>
          Save it
        </button>
        <button
          type="button"
          class="link"
          data-testid="discard-recovered"
          onClick={() => void discardEdits()}
        >
          Discard it
        </button>
      </Notice>
    </div>
  );
}
