import { goToProblemAfter, remark, typedProblems } from "../../state/assistance";
import { file } from "../../state/document";
import { problems } from "../../state/inspection";
import { baseName } from "../../text/format";
import { Icon } from "../common/Icon";
import { Message } from "../common/Message";

/** One line under the editor, so that the code does not move while it is typed. */
export function EditorNote() {
  if (remark.value) {
    return (
      <div class="editor-note" data-testid="remark">
        <Icon name="info" />
        <p class="grow">
          <Message text={remark.value} />
        </p>
      </div>
    );
  }
  const [first, ...others] = typedProblems.value ?? [];
  if (!first || problems.value.length > 0) return null;
  return (
    <div class="editor-note bad" data-testid="typed-problem">
      <Icon name="warning" />
      <p class="clip grow">
        {first.file === file.value ? "Line" : `${baseName(first.file)}, line`} {first.line}:{" "}
        <Message text={first.message} />
      </p>
      <button type="button" class="link" onClick={() => goToProblemAfter(0, 0)}>
        {others.length > 0 ? `Show all ${others.length + 1}` : "Show"} (F8)
      </button>
    </div>
  );
}
