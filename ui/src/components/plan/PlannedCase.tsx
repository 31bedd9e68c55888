import type { Decision, PlanCard } from "../../bindings";
import { correctPlan, decideOn, generate } from "../../state/plan";
import { cardLabel, OUTCOME_LABELS, outcomeOf } from "../../text/outcomes";
import { CardBody } from "../cards/CardBody";
import { CardMarks } from "../cards/CardMarks";
import { OutcomeBadge } from "../cards/OutcomeBadge";
import { Reading, type Correct } from "../cards/Reading";
import { SelectButton, selectOnClick } from "../cards/Select";
import { SheetQuote } from "../cards/SheetQuote";
import { TestFold } from "../cards/TestSource";
import { Badge, type BadgeProps } from "../common/Badge";
import { useReveal } from "../common/useReveal";
import { ReplayButton, WhyButton, whyOnClick } from "../replay/Entrances";

const BADGES: Record<Decision, BadgeProps> = {
  proposed: { label: "Example", tone: "plain", icon: "book" },
  accepted: { label: "Accepted", tone: "accent", icon: "check" },
  dropped: { label: "Dropped", tone: "plain", icon: "skip" },
  unsaid: { label: "For the lecturer", tone: "plain", icon: "help" },
};

type Props = { card: PlanCard; fresh: boolean; selected: boolean };

export function PlannedCase({ card, fresh, selected }: Props) {
  const ref = useReveal<HTMLElement>(fresh);
  const { id, decision, reading, quote, question, waiting } = card;
  const dropped = decision === "dropped";
  const result = dropped || waiting ? null : card.result;
  const correct: Correct | undefined = dropped
    ? undefined
    : (slot, text) => correctPlan(id, slot, text);
  return (
    <article
      ref={ref}
      class={`card plan-card arriving${selected ? " selected" : ""}`}
      aria-label={cardLabel(
        result ? OUTCOME_LABELS[outcomeOf(result)] : BADGES[decision].label,
        reading,
      )}
      tabIndex={-1}
      data-testid="plan-card"
      data-decision={decision}
      data-outcome={result?.verdict.outcome}
      onClick={selectOnClick(id)}
    >
      <div class="toolbar">
        <Status card={{ ...card, result }} />
        <span class="grow" />
        {question === null && <DecisionButton card={card} to="accepted" label="Accept" />}
        <DecisionButton card={card} to="dropped" label="Drop" />
        {result && <ReplayButton card={result} />}
        <SelectButton id={id} selected={selected} />
      </div>
      {result ? (
        <>
          <CardMarks card={result} rerun={generate} />
          <CardBody
            card={{ ...result, reading, quote }}
            correct={correct}
            onWhy={whyOnClick(result)}
          />
          <div class="blame">
            <WhyButton card={result} />
          </div>
        </>
      ) : (
        <>
          <Reading parts={reading} correct={correct} />
          {quote && <SheetQuote text={quote} />}
        </>
      )}
      {waiting && !dropped && (
        <p class="muted" data-testid="waiting">
          It will run once you have written that part. {card.result?.reference?.summary}
        </p>
      )}
      {result && (
        <div class="card-foot">
          <TestFold source={result.test} />
        </div>
      )}
    </article>
  );
}

function Status({ card: { result, waiting, decision } }: { card: PlanCard }) {
  if (result) return <OutcomeBadge outcome={outcomeOf(result)} />;
  if (waiting && decision === "accepted")
    return <Badge label="Waiting" tone="plain" icon="clock" />;
  return <Badge {...BADGES[decision]} />;
}

/** Pressing it a second time takes the decision back. */
function DecisionButton({ card, to, label }: { card: PlanCard; to: Decision; label: string }) {
  const pressed = card.decision === to;
  return (
    <button
      type="button"
      class="button small"
      aria-pressed={pressed}
      data-testid={label.toLowerCase()}
      onClick={() => void decideOn([card.id], pressed ? "proposed" : to)}
    >
      {label}
    </button>
  );
}
