import type { Plan, PlanCard, RequirementView, Standing } from "../../bindings";
import { plainReading } from "../../text/outcomes";
import { Badge, type BadgeProps } from "../common/Badge";
import { Message } from "../common/Message";

const BADGES: Record<Standing, BadgeProps> = {
  met: { label: "Passing", tone: "good", icon: "check" },
  broken: { label: "Broken", tone: "bad", icon: "cross" },
  untested: { label: "Untested", tone: "plain", icon: "skip" },
};

export function Requirements({ plan: { requirements, cards } }: { plan: Plan }) {
  if (requirements.length === 0)
    return (
      <p class="footnote">
        This sheet has no sentences. You can still add cases of your own in the box below.
      </p>
    );
  const totals = Object.entries(BADGES).map(
    ([standing, { label }]) =>
      `${requirements.filter((each) => each.standing === standing).length} ${label.toLowerCase()}`,
  );
  return (
    <>
      <p class="muted" data-testid="standings">
        {totals.join(" · ")}. Passing cases are no proof that a sentence is met.
      </p>
      <ul class="stack" aria-label="Requirements">
        {requirements.map((each) => (
          <Requirement
            key={each.id}
            requirement={each}
            cards={cards.filter(
              (card) => card.requirement === each.id && card.decision !== "dropped",
            )}
          />
        ))}
      </ul>
    </>
  );
}

type Props = { requirement: RequirementView; cards: PlanCard[] };

const Requirement = ({ requirement: { text, about, standing, checked }, cards }: Props) => (
  <li class="card" data-testid="requirement" data-standing={standing}>
    <div class="toolbar wrapping">
      <Badge {...BADGES[standing]} />
      {about.map((member) => (
        <code class="clip">{member}</code>
      ))}
      <span class="grow" />
      {checked !== "no case" && <small data-testid="checked">{checked}</small>}
    </div>
    <p class="requirement-text">{text}</p>
    {cards.map(
      ({ reading, result }) =>
        (result?.verdict.outcome === "failed" || result?.verdict.outcome === "stopped") && (
          <p class="muted">
            {plainReading(reading)}
            <br />
            <strong>
              <Message text={result.verdict.summary} />
            </strong>
          </p>
        ),
    )}
  </li>
);
