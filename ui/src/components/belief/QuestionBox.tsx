import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../bindings";
import { answer, dismissQuestion } from "../../state/belief";
import { Message } from "../common/Message";
import { onSubmit } from "../common/onSubmit";

export function QuestionBox({ question }: { question: Question }) {
  const [typed, setTyped] = useState("");
  const box = useRef<HTMLElement>(null);

  // With nothing to answer, the keyboard stays in the belief box for a rephrasing.
  useEffect(() => box.current?.querySelector<HTMLElement>(".choice, input")?.focus(), [question]);

  return (
    <section
      ref={box}
      class="question arriving"
      aria-label="A question from Hunch"
      data-testid="question"
      onKeyDown={(event) => {
        if (event.key === "Escape") dismissQuestion();
      }}
    >
      <h3>
        <Message text={question.text} />
      </h3>
      {question.choices.map((choice, index) => (
        <button
          type="button"
          class="choice"
          data-testid="choice"
          onClick={() => void answer({ kind: "choice", index })}
        >
          <Message text={choice} />
        </button>
      ))}
      {question.placeholder !== null && (
        <form
          class="toolbar"
          onSubmit={onSubmit(() => answer({ kind: "text", text: typed.trim() }))}
        >
          <input
            class="field grow"
            aria-label="Your answer"
            placeholder={question.placeholder}
            spellcheck={false}
            data-testid="answer"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button class="button" disabled={typed.trim() === ""}>
            Answer
          </button>
        </form>
      )}
      <button type="button" class="link" data-testid="rephrase" onClick={dismissQuestion}>
        Let me say it another way
      </button>
    </section>
  );
}
