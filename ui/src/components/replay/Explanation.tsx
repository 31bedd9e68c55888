import type { Replay } from "../../bindings";
import { lookForSuspects, panel } from "../../state/why";
import { Icon } from "../common/Icon";
import type { EditLine } from "./CodeView";
import { WhereToLook } from "./WhereToLook";
import { Why } from "./Why";

export const Explanation = ({ shown, onEdit }: { shown: Replay; onEdit: EditLine }) => (
  <div class="replay-pane explanation">
    {shown.failed && (
      <div class="modes" role="group" aria-label="Explanation">
        <button
          type="button"
          aria-pressed={panel.value === "why"}
          data-testid="show-why"
          onClick={() => (panel.value = "why")}
        >
          <Icon name="help" />
          Why?
        </button>
        <button
          type="button"
          aria-pressed={panel.value === "look"}
          data-testid="where-to-look"
          onClick={() => void lookForSuspects()}
        >
          <Icon name="bulb" />
          Where to look
        </button>
      </div>
    )}
    {panel.value === "why" ? <Why shown={shown} /> : <WhereToLook shown={shown} onEdit={onEdit} />}
  </div>
);
