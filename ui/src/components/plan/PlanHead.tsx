import type { Plan } from "../../bindings";
import { decideOn, discardPlan, generate, planIsLocked, planView } from "../../state/plan";
import { count } from "../../text/format";
import { IconButton } from "../common/IconButton";

export function PlanHead({ plan: { cards, requirements, source } }: { plan: Plan }) {
  const settled = cards.filter(({ question }) => question === null);
  const undecided = settled.filter(({ decision }) => decision === "proposed").map(({ id }) => id);
  const accepted = settled.filter(({ decision }) => decision === "accepted");
  const allMade = accepted.length > 0 && accepted.every(({ result }) => result);
  const make = accepted.length > 0 ? `Make ${count(accepted.length, "test")}` : "Make tests";
  const locked = planIsLocked.value;
  return (
    <div class="side-head plan-head">
      <div class="toolbar">
        <div class="modes" role="group" aria-label="View of the plan">
          <ViewButton view="cards" label={`Cards (${cards.length})`} />
          <ViewButton view="requirements" label={`Requirements (${requirements.length})`} />
        </div>
        <span class="grow" />
        <IconButton
          icon="trash"
          label="Discard this plan"
          testId="discard-plan"
          disabled={locked}
          onClick={() => void discardPlan()}
        />
      </div>
      <div class="toolbar">
        <small class="clip grow" title={source} data-testid="plan-source">
          {source}
        </small>
        <button
          type="button"
          class="button"
          title="Accept every card that you have not dropped and that has no question"
          data-testid="accept-all"
          disabled={locked || undecided.length === 0}
          onClick={() => void decideOn(undecided, "accepted")}
        >
          Accept all
        </button>
        <button
          type="button"
          class="button primary"
          title="Run the accepted cards, and save them as JUnit tests"
          data-testid="generate"
          disabled={locked || accepted.length === 0}
          onClick={() => void generate()}
        >
          {allMade ? "Run again" : make}
        </button>
      </div>
    </div>
  );
}

const ViewButton = ({ view, label }: { view: typeof planView.value; label: string }) => (
  <button
    type="button"
    aria-pressed={planView.value === view}
    data-testid={`plan-view-${view}`}
    onClick={() => (planView.value = view)}
  >
    {label}
  </button>
);
