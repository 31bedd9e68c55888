import type { CardView } from "../../bindings";
import { deleteCard } from "../../state/board";
import { busy } from "../../state/job";
import { outcomeOf } from "../../text/outcomes";
import { IconButton } from "../common/IconButton";
import { useReveal } from "../common/useReveal";
import { Blame } from "./Blame";
import { CardBody } from "./CardBody";
import { CardHead } from "./CardHead";
import { CardLines } from "./CardLines";
import { OutcomeBadge } from "./OutcomeBadge";
import { TestFold } from "./TestSource";

type Props = { card: CardView; testOpen?: boolean; fresh?: boolean; selected?: boolean };

export function Card({ card, testOpen, fresh, selected }: Props) {
  const ref = useReveal<HTMLElement>(fresh);
  const { outcome, coverage } = card.verdict;
  return (
    <article
      ref={ref}
      class={`card${fresh ? " arriving" : ""}${selected ? " selected" : ""}`}
      data-testid="card"
      data-outcome={outcome}
    >
      <CardHead card={card} badge={<OutcomeBadge outcome={outcomeOf(card)} />}>
        <DeleteButton id={card.id} />
      </CardHead>
      <CardBody card={card} editable />
      {outcome === "failed" && <Blame card={card} />}
      <div class="card-foot">
        <TestFold source={card.test} open={testOpen} />
        {coverage && <CardLines id={card.id} coverage={coverage} selected={selected === true} />}
      </div>
    </article>
  );
}

const DeleteButton = ({ id }: { id: string }) => (
  <IconButton
    icon="trash"
    label="Delete this card"
    testId="delete"
    disabled={busy.value}
    onClick={() => void deleteCard(id)}
  />
);
