import type { Plan } from "../../bindings";
import { language } from "../../state/language";
import { makePlan, plan, planning, planView, stopPlanning, writeMissing } from "../../state/plan";
import { Notice } from "../common/Notice";
import { ProgressLine } from "../common/ProgressLine";
import { SideList } from "../common/SideList";
import { Interview } from "./Interview";
import { PlanCards } from "./PlanCards";
import { PlanHead } from "./PlanHead";
import { Requirements } from "./Requirements";
import { SheetForm } from "./SheetForm";

const VIEWS = { questions: Interview, cards: PlanCards, requirements: Requirements };

export function PlanPanel() {
  const current = plan.value;
  const View = VIEWS[planView.value];
  return (
    <>
      {current && <PlanHead plan={current} />}
      {current ? (
        <SideList
          key={planView.value}
          label="The plan"
          data-testid="plan"
          data-complete={current.complete}
        >
          <View plan={current} />
          <PlanNotices plan={current} />
        </SideList>
      ) : (
        <SideList label="The plan">
          {current === null && <SheetForm hasCode onSheet={makePlan} />}
        </SideList>
      )}
      {planning.value && (
        <div class="plan-progress">
          <ProgressLine progress={planning.value} onCancel={stopPlanning} shortcut="Esc" />
        </div>
      )}
    </>
  );
}

const PlanNotices = ({ plan: { complete, missing, notices } }: { plan: Plan }) => (
  <>
    {!complete && !planning.value && (
      <Notice
        text="Hunch stopped before the end of the sheet, so some cases may be missing."
        testId="plan-partial"
      >
        <button
          type="button"
          class="button small"
          data-testid="finish-plan"
          onClick={() => void makePlan(null)}
        >
          Go on
        </button>
      </Notice>
    )}
    {missing.length > 0 && (
      <Notice
        tone="warning"
        text={["The sheet asks for these, and your code does not have them yet:", ...missing].join(
          "\n",
        )}
        testId="plan-missing"
      >
        <button
          type="button"
          class="button small"
          title={`Add them to your ${language.value.unit}, with nothing in them`}
          data-testid="write-missing"
          onClick={() => void writeMissing()}
        >
          Add
        </button>
      </Notice>
    )}
    {notices.map((notice) => (
      <Notice text={notice} testId="plan-notice" />
    ))}
  </>
);
