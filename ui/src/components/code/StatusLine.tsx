import { selectedCard } from "../../state/board";
import { runOnSave, setRunOnSave } from "../../state/changes";
import { cardInFocus, shownCoverage } from "../../state/coverage";
import { dirty, loaded, save } from "../../state/document";
import { LINE_LABELS } from "../../text/coverage";
import { Switch } from "../common/Switch";

export const StatusLine = () => (
  <div class="status-line">
    {shownCoverage.value && <Legend />}
    <span class="file-facts">
      <Switch
        label="Test on save"
        on={runOnSave.value}
        testId="run-on-save"
        onChange={setRunOnSave}
      />
      {dirty.value ? (
        <button type="button" class="link" data-testid="save" onClick={() => void save()}>
          Save (Ctrl+S)
        </button>
      ) : (
        <span>Saved</span>
      )}
      <span title="Encoding">{loaded.value?.encoding}</span>
      <span title="Line ends">{loaded.value?.lineEnds}</span>
    </span>
  </div>
);

const Legend = () => (
  <>
    {Object.entries(LINE_LABELS).map(([status, label]) => (
      <span class="legend">
        <span class={`line-mark ${status}`} />
        {label}
      </span>
    ))}
    {cardInFocus.value && (
      <button type="button" class="link" onClick={() => (selectedCard.value = null)}>
        Show all cards’ lines
      </button>
    )}
  </>
);
