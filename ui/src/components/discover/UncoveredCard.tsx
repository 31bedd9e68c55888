import type { CardState, CardView, GameCard } from "../../bindings";
import { selectedCard } from "../../state/board";
import { keep, lastGuess } from "../../state/game";
import { busy } from "../../state/job";
import { cardLabel } from "../../text/outcomes";
import { CardBody } from "../cards/CardBody";
import { CardHead } from "../cards/CardHead";
import { SelectButton, selectOnClick } from "../cards/Select";
import { TestFold } from "../cards/TestSource";
import { Badge, type BadgeProps } from "../common/Badge";
import { Icon } from "../common/Icon";
import { useReveal } from "../common/useReveal";
import { ReplayButton } from "../replay/Entrances";

const BADGES: Record<CardState, BadgeProps> = {
  hidden: { label: "Hidden", tone: "plain", icon: "lock" },
  found: { label: "Found", tone: "good", icon: "check" },
  revealed: { label: "Revealed", tone: "plain", icon: "eye" },
  bonus: { label: "Bonus", tone: "accent", icon: "star" },
};

export function UncoveredCard({ entry, card }: { entry: GameCard; card: CardView }) {
  const guess = lastGuess.value;
  // The last card leaves the scrolling to the banner that ends the game.
  const justFound =
    guess?.uncovered === entry.id && guess.game.cards.some(({ state }) => state === "hidden");
  const ref = useReveal<HTMLElement>(justFound);
  const selected = selectedCard.value === entry.id;
  return (
    <article
      ref={ref}
      class={selected ? "card uncovering selected" : "card uncovering"}
      aria-label={cardLabel(BADGES[entry.state].label, card.reading)}
      tabIndex={-1}
      data-testid="game-card"
      data-state={entry.state}
      onClick={selectOnClick(entry.id)}
    >
      <CardHead card={card} badge={<Badge {...BADGES[entry.state]} />}>
        <ReplayButton card={card} />
        <SelectButton id={entry.id} selected={selected} />
      </CardHead>
      <CardBody card={card} />
      <div class="card-foot">
        <TestFold source={card.test} />
        <button
          type="button"
          class="card-aside"
          data-testid="keep"
          disabled={entry.kept || busy.value}
          onClick={() => void keep(entry.id)}
        >
          <Icon name={entry.kept ? "check" : "plus"} />
          {entry.kept ? "Kept as a test" : "Keep as a test"}
        </button>
      </div>
    </article>
  );
}
