import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../bindings";
import { answer, dismissQuestion, stepBack } from "../../state/belief";
import { Message } from "../common/Message";
import { onSubmit } from "../common/onSubmit";

/** A longer list can be narrowed by typing. */
const SHORT_LIST = 8;

const choose = (index: number) => answer({ kind: "choice", index });

/** `typed` is what the answer's field starts with. */
type Props = { question: Question; typed: string; canStepBack: boolean };

export function QuestionBox({ question, typed: start, canStepBack }: Props) {
  const [typed, setTyped] = useState(start);
  const [wanted, setWanted] = useState("");
  const box = useRef<HTMLElement>(null);
  const words = wanted.toLowerCase().split(/\s+/);
  const choices = question.choices
    .map((text, index) => ({ text, index }))
    .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
  const isLong = question.choices.length > SHORT_LIST;

  // With nothing to answer, the keyboard stays in the belief box for a rephrasing.
  useEffect(() => {
    const first = (selector: string) => box.current?.querySelector<HTMLElement>(selector);
    (first(".typed-answer input") ?? first("input, .choice"))?.focus();
  }, [question]);

  return (
    <section
      ref={box}
      class="question arriving"
      aria-label="A question from Hunch"
      data-testid="question"
      onKeyDown={handleKey}
    >
      <h3>
        <Message text={question.text} />
      </h3>
      {isLong && (
        <input
          class="field"
          aria-label="Narrow the list. Down goes to the answers."
          placeholder={`Type to narrow these ${question.choices.length}…`}
          spellcheck={false}
          data-testid="narrow"
          value={wanted}
          onInput={(event) => setWanted(event.currentTarget.value)}
          onKeyDown={(event) => {
            const [only, other] = choices;
            if (event.key !== "Enter" || event.isComposing || !only || other) return;
            // The keyboard moves to the belief box, which would get the new line.
            event.preventDefault();
            void choose(only.index);
          }}
        />
      )}
      {question.choices.length > 0 && (
        <div
          class={question.placeholder === null ? "choices" : "choices examples"}
          role="group"
          aria-label="Answers"
        >
          {choices.map(({ text, index }, at) => (
            <button
              key={index}
              type="button"
              class="choice"
              tabIndex={isLong && at > 0 ? -1 : 0}
              data-testid="choice"
              onClick={() => void choose(index)}
            >
              <Message text={text} />
            </button>
          ))}
          {choices.length === 0 && <p role="status">None of them has those words.</p>}
        </div>
      )}
      {question.placeholder !== null && (
        <form
          class="toolbar typed-answer"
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
      <div class="toolbar question-foot">
        {canStepBack && (
          <button type="button" class="link" data-testid="step-back" onClick={stepBack}>
            Back
          </button>
        )}
        <button type="button" class="link" data-testid="rephrase" onClick={dismissQuestion}>
          Let me say it another way
        </button>
      </div>
    </section>
  );
}

/** The arrow keys go through the choices and the fields beside them. */
function handleKey(event: KeyboardEvent) {
  const { key, target, currentTarget: box } = event;
  if (event.isComposing || !(box instanceof Element && target instanceof HTMLElement)) return;
  if (key === "Escape") dismissQuestion();
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const choices = [...box.querySelectorAll<HTMLElement>(".choice")];
  const stops = [...box.querySelectorAll<HTMLElement>("input, .choice")];
  const at = stops.indexOf(target);
  const ends = choices.includes(target) ? { Home: choices[0], End: choices.at(-1) } : {};
  const places: Record<string, HTMLElement | undefined> = {
    ArrowDown: stops[at + 1],
    ArrowUp: stops[at - 1],
    ...ends,
  };
  const next = places[key];
  if (at < 0 || !next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}
