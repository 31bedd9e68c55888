import { useRef, useState } from "preact/hooks";
import type { CardView } from "../../bindings";
import { correct, deleteCard, runAll } from "../../state/board";
import { file } from "../../state/document";
import { draftOf } from "../../state/drafts";
import { busy } from "../../state/job";
import { cardLabel, OUTCOME_LABELS, outcomeOf } from "../../text/outcomes";
import { IconButton } from "../common/IconButton";
import { useReveal } from "../common/useReveal";
import { ReplayButton, WhyButton, whyOnClick } from "../replay/Entrances";
import { Blame } from "./Blame";
import { CardBody } from "./CardBody";
import { CardHead } from "./CardHead";
import { CardLines } from "./CardLines";
import { CardMarks } from "./CardMarks";
import { OutcomeBadge } from "./OutcomeBadge";
import { SelectButton, selectOnClick } from "./Select";
import { TestEditor } from "./TestEditor";
import { TestFold } from "./TestSource";

type Props = { card: CardView; testOpen?: boolean; fresh?: boolean; selected?: boolean };

export function Card({ card, testOpen, fresh, selected = false }: Props) {
  const ref = useReveal<HTMLElement>(fresh);
  const { outcome, coverage } = card.verdict;
  const [editing, setEditing] = useState(
    () => draftOf(file.peek() ?? "", `test ${card.id}`) !== undefined,
  );
  const foot = useRef<HTMLDivElement>(null);
  const stopEditing = () => {
    setEditing(false);
    // The editor is about to leave the page, and the keyboard would go with it.
    foot.current?.querySelector("button")?.focus();
  };
  return (
    <article
      ref={ref}
      class={`card${fresh ? " arriving" : ""}${selected ? " selected" : ""}`}
      aria-label={cardLabel(OUTCOME_LABELS[outcomeOf(card)], card.reading)}
      tabIndex={-1}
      data-testid="card"
      data-outcome={outcome}
      onClick={selectOnClick(card.id)}
    >
      <CardHead card={card} badge={<OutcomeBadge outcome={outcomeOf(card)} />}>
        <ReplayButton card={card} />
        <SelectButton id={card.id} selected={selected} />
        <IconButton
          icon="pencil"
          label="Edit this card’s test"
          testId="edit-test"
          pressed={editing}
          onClick={() => setEditing(true)}
        />
        <DeleteButton id={card.id} />
      </CardHead>
      <CardMarks card={card} rerun={runAll} />
      <CardBody
        card={card}
        correct={(slot, text) => correct(card.id, slot, text)}
        onWhy={whyOnClick(card)}
      />
      <div class="blame">
        <WhyButton card={card} />
        {outcome === "failed" && <Blame card={card} />}
      </div>
      {editing && <TestEditor card={card} onClose={stopEditing} />}
      <div class="card-foot" ref={foot}>
        <TestFold source={card.test} open={testOpen && !editing} />
        {coverage && <CardLines id={card.id} coverage={coverage} selected={selected} />}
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
