import type { Plan } from "../../bindings";
import { planning } from "../../state/job";
import { plan, planView } from "../../state/plan";
import { Notice } from "../common/Notice";
import { SideList } from "../common/SideList";
import { PlanCards } from "./PlanCards";
import { PlanHead } from "./PlanHead";
import { Requirements } from "./Requirements";
import { SheetForm } from "./SheetForm";

export function PlanPanel() {
  const current = plan.value;
  if (!current) return <SideList label="The plan">{current === null && <SheetForm />}</SideList>;
  return (
    <>
      <PlanHead plan={current} />
      <SideList
        key={planView.value}
        label="The plan"
        data-testid="plan"
        data-complete={current.complete}
      >
        <PlanNotices plan={current} />
        {planView.value === "cards" ? (
          <PlanCards cards={current.cards} />
        ) : (
          <Requirements plan={current} />
        )}
      </SideList>
    </>
  );
}

const PlanNotices = ({ plan: { complete, missing, notices } }: { plan: Plan }) => (
  <>
    {!complete && !planning.value && (
      <Notice
        text="Hunch stopped before the end of the sheet, so some cases may be missing."
        testId="plan-partial"
      />
    )}
    {missing.length > 0 && (
      <Notice
        tone="warning"
        text={["The sheet asks for these, and your code does not have them yet:", ...missing].join(
          "\n",
        )}
        testId="plan-missing"
      />
    )}
    {notices.map((notice) => (
      <Notice text={notice} testId="plan-notice" />
    ))}
  </>
);
