import type { OwnTest } from "../../bindings";
import { testName } from "../../text/format";
import { Fold } from "../common/Fold";
import { Message } from "../common/Message";
import { OwnTestBadge } from "./OutcomeBadge";

export function OwnTests({ tests }: { tests: OwnTest[] }) {
  const passed = tests.filter((test) => test.outcome === "passed").length;
  const troubled = tests.some(({ outcome }) => outcome === "failed" || outcome === "stopped");
  return (
    <div class="own-tests" data-testid="own-tests">
      <Fold label={`Your own tests: ${passed} of ${tests.length} passed`} open={troubled}>
        <ul>
          {tests.map(({ name, outcome, detail }) => (
            <li>
              <OwnTestBadge outcome={outcome} />
              <div class="grow">
                <span class="mono">{testName(name)}</span>
                {detail && (
                  <p class="muted">
                    <Message text={detail} />
                  </p>
                )}
              </div>
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}
