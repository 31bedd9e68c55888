import type { SheetSource } from "../../bindings";
import { assignment } from "../../state/assignment";
import { language } from "../../state/language";
import { pastedSheet, planFromFile, planning } from "../../state/plan";
import { Icon } from "../common/Icon";
import { onSubmit } from "../common/onSubmit";

type Props = { hasCode: boolean; onSheet: (source: SheetSource) => Promise<void> };

export function SheetForm({ hasCode, onSheet }: Props) {
  const working = planning.value !== null;
  const text = pastedSheet.value;
  const { docs, docsPlace, throws, badArgument } = language.value;
  return (
    <form class="stack sheet-form" onSubmit={onSubmit(() => onSheet({ kind: "text", text }))}>
      <div>
        <h2>Plan your tests from the assignment</h2>
        <p class="muted">
          Its examples become tests. Then Hunch asks you about the inputs that are likeliest to show
          a mistake.
        </p>
      </div>
      <div class="toolbar wrapping">
        {assignment.value && hasCode && (
          <button
            type="button"
            class="button primary"
            data-testid="plan-from-brief"
            disabled={working}
            onClick={() => void onSheet({ kind: "brief" })}
          >
            <Icon name="book" />
            Use the brief
          </button>
        )}
        <button
          type="button"
          class="button"
          title="A text, Markdown, HTML, Word or PDF file"
          data-testid="plan-from-file"
          disabled={working}
          onClick={() => void planFromFile(onSheet)}
        >
          <Icon name="file" />
          Open the sheet
        </button>
        {hasCode && (
          <button
            type="button"
            class="button"
            title={docsPlace}
            data-testid="plan-from-javadoc"
            disabled={working}
            onClick={() => void onSheet({ kind: "javadoc" })}
          >
            Use my {docs}
          </button>
        )}
      </div>
      <label class="labelled">
        Or paste the assignment’s text
        <textarea
          class="field"
          rows={7}
          placeholder={`For example: Children under 12 pay 5. Everyone else pays 9. A negative age ${throws} ${badArgument}.`}
          spellcheck={false}
          readOnly={working}
          data-testid="sheet-text"
          value={text}
          onInput={(event) => (pastedSheet.value = event.currentTarget.value)}
        />
      </label>
      <button
        class="button primary"
        data-testid="make-plan"
        disabled={working || text.trim() === ""}
      >
        Make a plan
      </button>
    </form>
  );
}
