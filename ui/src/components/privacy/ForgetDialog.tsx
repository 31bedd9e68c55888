import { farewell, forget, forgetting } from "../../state/forget";
import { Dialog } from "../common/Dialog";
import { Icon, type IconName } from "../common/Icon";

export function ForgetDialog() {
  if (!farewell.value) return null;
  const { root, projects, goes, stays } = farewell.value;
  const action = root === null ? "Forget everything" : "Forget this project";
  const close = () => {
    if (!forgetting.value) farewell.value = null;
  };
  return (
    <Dialog title={`${action}?`} size="wide" onClose={close}>
      <div
        class="dialog-body farewell"
        role="group"
        aria-label="What it does"
        tabIndex={0}
        data-testid="farewell"
      >
        {projects.length > 0 && (
          <List
            title={projects.length === 1 ? "Project" : "Projects"}
            icon="folder"
            lines={projects}
          />
        )}
        <List title="What goes" icon="trash" lines={goes} />
        <List title="What stays" icon="check" lines={stays} />
      </div>
      <div class="toolbar">
        <small class="grow" role="status">
          {forgetting.value ? "Forgetting…" : "This cannot be undone."}
        </small>
        <button type="button" class="button quiet" disabled={forgetting.value} onClick={close}>
          Cancel
        </button>
        <button
          type="button"
          class="button danger"
          data-testid="forget"
          disabled={forgetting.value}
          onClick={() => void forget()}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}

const List = ({ title, icon, lines }: { title: string; icon: IconName; lines: string[] }) => (
  <section>
    <h3 class="eyebrow">{title}</h3>
    <ul>
      {lines.map((line) => (
        <li>
          <Icon name={icon} />
          <span>{line}</span>
        </li>
      ))}
    </ul>
  </section>
);
