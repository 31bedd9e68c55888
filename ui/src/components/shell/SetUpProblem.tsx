import { openModels } from "../../state/models";
import { startup } from "../../state/project";
import { Notice } from "../common/Notice";

export function SetUpProblem() {
  const problem = startup.value?.problem;
  if (!problem) return null;
  return (
    <section class="set-up" aria-label="Set-up">
      <Notice tone="warning" text={problem} testId="setup-problem">
        <button type="button" class="link" onClick={() => void openModels()}>
          Open Models
        </button>
      </Notice>
    </section>
  );
}
