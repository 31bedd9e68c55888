import type { BugStatus, Hunt } from "../../bindings";
import { count } from "../../text/format";
import { Empty } from "../common/Empty";
import { Fold } from "../common/Fold";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { BugCard } from "./BugCard";

export function BugList({ hunt }: { hunt: Hunt }) {
  const having = (status: BugStatus) => hunt.bugs.filter((bug) => bug.status === status);
  const [survived, caught, undecided] = [having("survived"), having("caught"), having("undecided")];
  return (
    <>
      {hunt.note && <Notice text={hunt.note} />}
      {survived.length + caught.length === 0 && (
        <Empty
          icon="bug"
          title="No bugs to hunt here"
          text="Hunch plants bugs in conditions, sums and returned values. Write more of the code, or open another file, then hunt again."
        />
      )}
      {survived.length > 0 && (
        <p class="muted">
          {count(survived.length, "bug")} got away. Write a belief that is true of your code, but
          would be false with the bug in it.
        </p>
      )}
      {survived.length === 0 && caught.length > 0 && (
        <div class="triumph arriving" data-testid="hunt-done">
          <span class="medal">
            <Icon name="star" />
          </span>
          <div>
            <h3>No bugs left to chase!</h3>
            <p>Your tests caught every bug that Hunch knows can be caught.</p>
          </div>
        </div>
      )}
      {survived.map((bug) => (
        <BugCard key={bug.id} bug={bug} />
      ))}
      {caught.length > 0 && (
        <Fold label={`${count(caught.length, "bug")} caught`} testId="show-caught">
          <div class="stack">
            {caught.map((bug) => (
              <BugCard key={bug.id} bug={bug} />
            ))}
          </div>
        </Fold>
      )}
      {undecided.length > 0 && (
        <p class="footnote">
          Hunch left out {count(undecided.length, "change")} where it found no input that behaves
          differently.
        </p>
      )}
    </>
  );
}
