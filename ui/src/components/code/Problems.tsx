import { shown } from "../../state/document";
import { problems } from "../../state/inspection";
import { language } from "../../state/language";
import { openFile } from "../../state/navigation";
import { baseName, count } from "../../text/format";
import { Fold } from "../common/Fold";
import { Icon } from "../common/Icon";
import { Message } from "../common/Message";

export function Problems() {
  if (problems.value.length === 0) return null;
  return (
    <section class="problems" aria-label="Compile problems" data-pane>
      <h3 aria-live="polite">
        <Icon name="warning" />
        {count(problems.value.length, "problem")} to fix before this code can run
      </h3>
      <ul>
        {problems.value.map((problem) => (
          <li data-testid="problem">
            <button
              type="button"
              class="link"
              onClick={() => void openFile(problem.file, problem.line)}
            >
              {problem.file === shown.value ? "Line" : `${baseName(problem.file)}, line`}{" "}
              {problem.line}
            </button>
            <div class="grow">
              <p>
                <Message text={problem.message} />
              </p>
              <Fold label={`What ${language.value.checker} said`}>
                <pre class="block" tabIndex={0}>
                  {problem.compiler}
                </pre>
              </Fold>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
