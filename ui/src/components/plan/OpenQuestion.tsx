import { useId, useState } from "preact/hooks";
import { answerPlan, planIsLocked } from "../../state/plan";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";

/** Asks for an expected value that the sheet does not settle. */
export function OpenQuestion({ id, question }: { id: string; question: string }) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const inputId = useId();
  const submit = async () => setRefusal(await answerPlan(id, typed.trim()));
  return (
    <form class="open-question" data-testid="plan-question" onSubmit={onSubmit(submit)}>
      <label for={inputId}>
        <Message text={question} />
      </label>
      <div class="toolbar">
        <input
          id={inputId}
          class="field grow"
          placeholder="What should happen?"
          spellcheck={false}
          autocomplete="off"
          data-testid="plan-answer"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button" disabled={planIsLocked.value || typed.trim() === ""}>
          Answer
        </button>
      </div>
      {refusal && <Notice tone="error" text={refusal} testId="error" />}
    </form>
  );
}
