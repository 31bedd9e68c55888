import type { Group, PlanCard } from "../../bindings";
import { selectedCard } from "../../state/board";
import { planning } from "../../state/job";
import { newestInPlan } from "../../state/plan";
import { PlannedCase } from "./PlannedCase";

const GROUPS: { group: Group; title: string; about: string }[] = [
  { group: "normal", title: "Normal cases", about: "everyday values" },
  { group: "boundary", title: "Boundary cases", about: "at a limit, or just beside it" },
  { group: "error", title: "Error cases", about: "values that are not allowed" },
];

export const PlanCards = ({ cards }: { cards: PlanCard[] }) => (
  <>
    {cards.length === 0 && (
      <p class="footnote">
        {planning.value
          ? "Cards appear here as Hunch reads the sheet."
          : "This plan has no cards. Describe a case in the box below, or discard the plan and try another sheet."}
      </p>
    )}
    {GROUPS.map(({ group, title, about }) => {
      const members = cards.filter((card) => card.group === group);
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
