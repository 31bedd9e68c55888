import type { Group, Plan } from "../../bindings";
import { selectedCard } from "../../state/board";
import { isOpen, newestInPlan } from "../../state/plan";
import { PlannedCase } from "./PlannedCase";

const GROUPS: { group: Group; title: string; about: string }[] = [
  { group: "normal", title: "Normal cases", about: "everyday values" },
  { group: "boundary", title: "Boundary cases", about: "at a limit, or just beside it" },
  { group: "error", title: "Error cases", about: "values that may not be allowed" },
];

export const listedCards = ({ cards }: Plan) =>
  cards.filter((card) => !isOpen(card) && card.decision !== "unsaid");

export const PlanCards = ({ plan }: { plan: Plan }) => (
  <>
    {listedCards(plan).length === 0 && (
      <p class="footnote">
        The sheet’s examples and your answers become cards. You can also describe a case in the box
        below.
      </p>
    )}
    {GROUPS.map(({ group, title, about }) => {
      const members = listedCards(plan).filter((card) => card.group === group);
      if (members.length === 0) return null;
      return (
        <section key={group} class="stack" aria-label={title} data-testid={`group-${group}`}>
          <div class="plan-group">
            <h3 class="eyebrow">{title}</h3>
            <small>{about}</small>
          </div>
          {members.map((card) => (
            <PlannedCase
              key={card.id}
              card={card}
              fresh={card.id === newestInPlan.value}
              selected={card.id === selectedCard.value}
            />
          ))}
        </section>
      );
    })}
  </>
);
