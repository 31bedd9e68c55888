import type { GameCard } from "../../bindings";
import { Message } from "../common/Message";
import { HiddenCard } from "./HiddenCard";
import { UncoveredCard } from "./UncoveredCard";

const titleOf = ({ state, method }: GameCard) => (state === "bonus" ? "Bonus cases" : method);

/** One flat list, so that a card keeps its element, and the keyboard, when the headings arrive. */
export function MethodGroups({ cards }: { cards: GameCard[] }) {
  let number = 0;
  const rows = [...new Set(cards.map(titleOf))].flatMap((title) => {
    const group = cards.filter((entry) => titleOf(entry) === title);
    return [
      title !== null && <Heading key={title} title={title} group={group} />,
      ...group.map((entry) => {
        number++;
        return entry.card ? (
          <UncoveredCard key={entry.id} entry={entry} card={entry.card} />
        ) : (
          <HiddenCard key={entry.id} entry={entry} number={number} />
        );
      }),
    ];
  });
  return <>{rows}</>;
}

function Heading({ title, group }: { title: string; group: GameCard[] }) {
  const found = group.filter(({ state }) => state === "found").length;
  return (
    <h3 class="toolbar game-method" data-testid="game-method">
      <span class="grow">
        <Message text={title} />
      </span>
      {group[0]?.state !== "bonus" && (
        <small>
          {found} of {group.length} found
        </small>
      )}
    </h3>
  );
}
