import { lastGuess } from "../../state/game";
import { CardBody } from "../cards/CardBody";
import { CardHead } from "../cards/CardHead";
import { OutcomeBadge } from "../cards/OutcomeBadge";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";

const TONES = { found: "good", bonus: "good", already_found: "info", wrong: "warning" } as const;

export function GuessResult() {
  if (!lastGuess.value) return null;
  const { outcome, message, card } = lastGuess.value;
  return (
    <div class="guess-result arriving" data-testid="guess-result" data-outcome={outcome}>
      <Notice tone={TONES[outcome]} text={message}>
        <IconButton icon="cross" label="Dismiss" onClick={() => (lastGuess.value = null)} />
      </Notice>
      {outcome === "wrong" && (
        <article class="card" data-testid="card" data-outcome={card.verdict.outcome}>
          <CardHead card={card} badge={<OutcomeBadge outcome={card.verdict.outcome} />} />
          <CardBody card={card} />
        </article>
      )}
    </div>
  );
}
