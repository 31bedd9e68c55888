import type { Plan, PlanCard } from "../../bindings";
import { selectedCard } from "../../state/board";
import { currentQuestion, decideOn, isOpen, lastAnswered, planning } from "../../state/plan";
import { plainReading } from "../../text/outcomes";
import { PlannedCase } from "./PlannedCase";
import { Question } from "./Question";

export function Interview({ plan: { cards } }: { plan: Plan }) {
  const [current, last] = [currentQuestion.value, lastAnswered.value];
  const answered = cards.filter(({ id, question }) => last && id.startsWith(last) && !question);
  const done = cards.filter((card) => !isOpen(card) && !card.isExample && !card.id.includes("+"));
  const unsaid = cards.filter(({ decision }) => decision === "unsaid");
  return (
    <>
      {current ? (
        <Question card={current} number={done.length + 1} />
      ) : (
        <p class="footnote" data-testid="no-questions">
          {planning.value
            ? "Questions appear here as Hunch reads the sheet."
            : "Hunch has no more questions. It will look for new ones when your code changes."}
        </p>
      )}
      {answered.length > 0 && (
        <section class="stack" aria-label="Your last answer" data-testid="last-answer">
          <h3 class="eyebrow">Your last answer</h3>
          {answered.map((card) => (
            <PlannedCase
              key={card.id}
              card={card}
              fresh={false}
              selected={card.id === selectedCard.value}
            />
          ))}
        </section>
      )}
      {unsaid.length > 0 && <ForLecturer cards={unsaid} />}
    </>
  );
}

const ForLecturer = ({ cards }: { cards: PlanCard[] }) => (
  <section class="stack" aria-label="To ask your lecturer" data-testid="for-lecturer">
    <h3 class="eyebrow">To ask your lecturer</h3>
    <ul class="card">
      {cards.map(({ id, reading }) => (
        <li key={id} class="toolbar">
          <code class="grow">{plainReading(reading)}</code>
          <button
            type="button"
            class="button small"
            data-testid="ask-again"
            onClick={() => void decideOn([id], "proposed")}
          >
            Ask me again
          </button>
        </li>
      ))}
    </ul>
  </section>
);
