import type { Recent } from "../../bindings";
import { announce } from "../../state/messages";
import { openRecent } from "../../state/navigation";
import { recents, unlistProject, unreachable } from "../../state/recents";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";

function remove({ root, name }: Recent) {
  void unlistProject(root);
  announce(`Took ${name} off the list. Its files are untouched.`);
}

export function Recents() {
  if (recents.value.length === 0) return null;
  const lost = recents.value.find(({ root }) => root === unreachable.value?.root);
  return (
    <section class="shelf" aria-label="Recent projects">
      <h2 class="eyebrow">Recent projects</h2>
      <ul class="recents">
        {recents.value.map((recent) => (
          <li key={recent.root}>
            <button
              type="button"
              class="recent"
              title={recent.root}
              data-testid="recent"
              onClick={() => void openRecent(recent)}
            >
              <Icon name={recent === lost ? "warning" : "folder"} />
              <span class="grow">
                <strong class="clip">{recent.name}</strong>
                <small class="clip">{recent.root}</small>
              </span>
            </button>
            <IconButton
              icon="cross"
              label={`Take ${recent.name} off this list`}
              testId="forget-recent"
              onClick={() => remove(recent)}
            />
          </li>
        ))}
      </ul>
      {lost && (
        <Notice
          tone="error"
          text={`Hunch cannot open ${lost.name}. Was the folder moved or deleted, or is it on a drive that is not plugged in?\n${unreachable.value?.reason ?? ""}`}
          testId="recent-gone"
        >
          <button type="button" class="link" data-testid="forget-gone" onClick={() => remove(lost)}>
            Take it off the list
          </button>
        </Notice>
      )}
    </section>
  );
}
