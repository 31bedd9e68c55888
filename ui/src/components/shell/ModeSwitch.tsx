import type { Mode } from "../../bindings";
import { switchMode } from "../../state/navigation";
import { mode } from "../../state/project";
import { Icon, type IconName } from "../common/Icon";

const MODES: { id: Mode; label: string; icon: IconName }[] = [
  { id: "test", label: "Test", icon: "flask" },
  { id: "discover", label: "Discover", icon: "compass" },
  { id: "hunt", label: "Bug hunt", icon: "bug" },
  { id: "plan", label: "Plan", icon: "list" },
];

export const ModeSwitch = () => (
  <div class="modes" role="group" aria-label="Mode">
    {MODES.map(({ id, label, icon }) => (
      <button
        type="button"
        aria-pressed={mode.value === id}
        data-testid={`mode-${id}`}
        onClick={() => switchMode(id)}
      >
        <Icon name={icon} />
        {label}
      </button>
    ))}
  </div>
);
