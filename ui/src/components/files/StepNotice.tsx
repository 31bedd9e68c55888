import { lastStep, undoable, undoFileStep } from "../../state/file-steps";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";

export function StepNotice() {
  const taken = lastStep.value;
  if (!taken) return null;
  return (
    <Notice
      text={`${taken.summary} ${taken.warning ?? ""}`.trim()}
      tone={taken.warning ? "warning" : "info"}
      testId="file-step"
    >
      {undoable.value.at(-1) === taken && (
        <button
          type="button"
          class="link"
          data-testid="undo-step"
          onClick={() => void undoFileStep()}
        >
          Undo
        </button>
      )}
      <IconButton icon="cross" label="Dismiss" onClick={() => (lastStep.value = null)} />
    </Notice>
  );
}
