import { discardEdits, recovered, save } from "../../state/document";
import { Notice } from "../common/Notice";

export function Recovered() {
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
