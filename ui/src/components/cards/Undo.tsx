import { board, justRemoved, undo } from "../../state/board";
import { busy } from "../../state/job";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";

export function UndoOffer() {
  const label = board.value?.undo;
  if (!label || !justRemoved.value) return null;
  return (
    <Notice text={`You can bring back ${label}.`} testId="undo-offer">
      <button
        type="button"
        class="link"
        data-testid="undo"
        disabled={busy.value}
        onClick={() => void undo()}
      >
        Undo
      </button>
      <IconButton icon="cross" label="Dismiss" onClick={() => (justRemoved.value = false)} />
    </Notice>
  );
}

/** Stays at the end of the board once the offer has gone. */
export function LateUndo() {
  const label = board.value?.undo;
  if (!label || justRemoved.value) return null;
  return (
    <button
      type="button"
      class="button quiet small late-undo"
      data-testid="undo"
      disabled={busy.value}
      onClick={() => void undo()}
    >
      <Icon name="undo" />
      Bring back {label}
    </button>
  );
}
