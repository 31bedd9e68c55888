import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Decision, PlanCard } from "../../bindings";
import { answerPlan, decideOn, keepOnShow } from "../../state/plan";
import { Reading } from "../cards/Reading";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";

/** One form serves every question, so the keyboard stays in it. */
export function Question({ card, number }: { card: PlanCard; number: number }) {
  const { id, reading, question, hint } = card;
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const inputId = useId();
  useLayoutEffect(() => {
    keepOnShow(id);
    setTyped("");
    setRefusal(null);
  }, [id]);
  useEffect(() => {
    if (document.activeElement === document.body) field.current?.focus();
  }, []);

  const pass = async (decision: Decision) => {
    field.current?.focus();
    await decideOn([id], decision);
  };
  const submit = async () => {
    const text = typed.trim();
    if (text === "?" || text === "-") await pass(text === "?" ? "unsaid" : "dropped");
    else if (text !== "") setRefusal(await answerPlan(id, text));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) void submit();
  };

  return (
    <form class="card plan-question" data-testid="plan-question" onSubmit={onSubmit(submit)}>
      <h3 class="eyebrow">
        Question {number}
        {card.isExample && " · an example that Hunch is not sure of"}
      </h3>
      <div id={`${inputId}-case`} aria-live="polite">
        <Reading parts={reading} />
      </div>
      <Passage card={card} />
      <label for={inputId}>
        <Message text={question ?? ""} />
      </label>
      <div class="toolbar">
        <textarea
          ref={field}
          id={inputId}
          class="field grow"
          rows={typed.split("\n").length}
          placeholder={hint ?? ""}
          aria-describedby={`${inputId}-case`}
          spellcheck={false}
          data-testid="plan-answer"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button class="button primary" disabled={typed.trim() === ""}>
          Answer
        </button>
      </div>
      {refusal && <Notice tone="error" text={refusal} testId="error" />}
      <div class="toolbar wrapping">
        <button
          type="button"
          class="button small"
          title="Or type ? and press Enter"
          data-testid="unsaid"
          onClick={() => void pass("unsaid")}
        >
          The sheet doesn’t say <kbd>?</kbd>
        </button>
        <button
          type="button"
          class="button small"
          title="Or type - and press Enter"
          data-testid="skip-question"
          onClick={() => void pass("dropped")}
        >
          Skip <kbd>-</kbd>
        </button>
        {hint?.includes("line") && <small>Shift+Enter starts a new line</small>}
      </div>
    </form>
  );
}

/** Hunch only guesses which sentence settles it, so its paragraph is there too. */
function Passage({ card: { quote, context } }: { card: PlanCard }) {
  if (quote === "") return null;
  const at = context?.indexOf(quote) ?? -1;
  const around = context !== null && at >= 0;
  return (
    <p class="sheet-quote passage">
      {around && <Message text={context.slice(0, at)} />}
      <mark data-testid="quote">
        <Message text={quote} />
      </mark>
      {around && <Message text={context.slice(at + quote.length)} />}
    </p>
  );
}
