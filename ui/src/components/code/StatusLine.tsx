import type { Coverage } from "../../bindings";
import { selectedCard } from "../../state/board";
import { runOnSave, setRunOnSave } from "../../state/changes";
import { cardInFocus, shownCoverage } from "../../state/coverage";
import { dirty, loaded, save, showingData } from "../../state/document";
import { LINE_LABELS } from "../../text/coverage";
import { lineRanges } from "../../text/format";
import { Switch } from "../common/Switch";

export const StatusLine = () => (
  <div class="status-line">
    {shownCoverage.value && !showingData.value && <Legend coverage={shownCoverage.value} />}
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
      <span class="when-wide" title="Encoding">
        {loaded.value?.encoding}
      </span>
      <span class="when-wide" title="Line ends">
        {loaded.value?.lineEnds}
      </span>
    </span>
  </div>
);

/** The gutter is hidden from screen readers, so the legend tells them the lines. */
function spokenLines({ lines }: Coverage, wanted: string) {
  const numbers = lines.filter(({ status }) => status === wanted).map(({ line }) => line);
  if (numbers.length === 0) return ": no lines.";
  return `: ${numbers.length === 1 ? "line" : "lines"} ${lineRanges(numbers)}.`;
}

const Legend = ({ coverage }: { coverage: Coverage }) => (
  <>
    {Object.entries(LINE_LABELS).map(([status, label]) => (
      <span class="legend" data-testid="legend">
        <span class={`line-mark ${status}`} />
        {label}
        <span class="spoken-only">{spokenLines(coverage, status)}</span>
      </span>
    ))}
    {cardInFocus.value && (
      <button type="button" class="link" onClick={() => (selectedCard.value = null)}>
        Show all cards’ lines
      </button>
    )}
  </>
);
