import { offerToForget } from "../../state/forget";
import { project } from "../../state/project";

export function ForgetSetting() {
  const root = project.value?.root;
  return (
    <div class="setting" role="group" aria-label="Privacy">
      <strong class="grow">Privacy</strong>
      {root !== undefined && (
        <button
          type="button"
          class="button"
          data-testid="forget-project"
          onClick={() => void offerToForget(root)}
        >
          Forget this project…
        </button>
      )}
      <button
        type="button"
        class="button"
        data-testid="forget-everything"
        onClick={() => void offerToForget(null)}
      >
        Forget everything…
      </button>
    </div>
  );
}
