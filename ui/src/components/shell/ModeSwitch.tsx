import type { Mode } from "../../bindings";
import { switchMode } from "../../state/navigation";
import { mode } from "../../state/project";
import { tourStep } from "../../state/tour";
import { MODE_LABELS, MODES } from "../../text/modes";
import { Icon, type IconName } from "../common/Icon";

const ICONS: Record<Mode, IconName> = {
  test: "flask",
  discover: "compass",
  hunt: "bug",
  plan: "list",
};

export const ModeSwitch = () => (
  <div class="modes" role="group" aria-label="Mode">
    {MODES.map((id, index) => (
      <button
        type="button"
        class={id === "discover" && tourStep.value === "discover" ? "pointed-at" : undefined}
        title={`${MODE_LABELS[id]} (Ctrl+${index + 1})`}
        aria-pressed={mode.value === id}
        data-testid={`mode-${id}`}
        onClick={() => switchMode(id)}
      >
        <Icon name={ICONS[id]} />
        <span class="unless-narrow">{MODE_LABELS[id]}</span>
      </button>
    ))}
  </div>
);
