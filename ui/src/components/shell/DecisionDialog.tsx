import { decision } from "../../state/dialog";
import { Dialog } from "../common/Dialog";
import { Difference } from "./Difference";

export function DecisionDialog() {
  if (!decision.value) return null;
  const { title, text, options, conflict, settle } = decision.value;
  return (
    <Dialog title={title} size={conflict ? "broad" : undefined} onClose={() => settle(null)}>
      <p class="muted">{text}</p>
      {conflict && <Difference conflict={conflict} />}
      <div class="dialog-actions">
        <button type="button" class="button quiet" onClick={() => settle(null)}>
          Cancel
        </button>
        {options.map(({ label, tone = "" }, index) => (
          <button
            type="button"
            class={`button ${tone}`}
            data-testid="decide"
            onClick={() => settle(index)}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
