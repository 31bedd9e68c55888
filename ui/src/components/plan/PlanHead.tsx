import type { Plan } from "../../bindings";
import { busy } from "../../state/job";
import { language } from "../../state/language";
import { decideOn, discardPlan, generate, planView } from "../../state/plan";
import { count } from "../../text/format";
import { IconButton } from "../common/IconButton";
import { listedCards } from "./PlanCards";

export function PlanHead({ plan }: { plan: Plan }) {
  const { cards, source } = plan;
  const settled = cards.filter(({ question }) => question === null);
  const undecided = settled.filter(({ decision }) => decision === "proposed").map(({ id }) => id);
  const accepted = settled.filter(({ decision }) => decision === "accepted");
  const allMade = accepted.length > 0 && accepted.every(({ result }) => result);
  const make = accepted.length > 0 ? `Make ${count(accepted.length, "test")}` : "Make tests";
  return (
    <div class="side-head plan-head">
      <div class="toolbar">
        <div class="modes" role="group" aria-label="View of the plan">
          <ViewButton view="questions" label="Questions" />
          <ViewButton view="cards" label={`Cards (${listedCards(plan).length})`} />
          <ViewButton view="requirements" label="Requirements" />
        </div>
        <span class="grow" />
        <IconButton
          icon="trash"
          label="Discard this plan"
          testId="discard-plan"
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
          title="Accept every example of the sheet that you have not dropped"
          data-testid="accept-all"
          disabled={undecided.length === 0}
          onClick={() => void decideOn(undecided, "accepted")}
        >
          {undecided.length > 0 ? `Accept ${count(undecided.length, "example")}` : "Accept all"}
        </button>
        <button
          type="button"
          class="button primary"
          title={`Run the accepted cards, and save them as ${language.value.framework} tests`}
          data-testid="generate"
          disabled={busy.value || accepted.length === 0}
          onClick={() => {
            planView.value = "cards";
            void generate();
          }}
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
