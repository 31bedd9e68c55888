import type { OwnTest } from "../../bindings";
import { Badge } from "../common/Badge";
import { Fold } from "../common/Fold";
import { Message } from "../common/Message";
import { OutcomeBadge } from "./OutcomeBadge";

export function OwnTests({ tests }: { tests: OwnTest[] }) {
  const passed = tests.filter((test) => test.outcome === "passed").length;
  const troubled = tests.some(({ outcome }) => outcome === "failed" || outcome === "stopped");
  return (
    <div class="own-tests" data-testid="own-tests">
      <Fold label={`Your own JUnit tests: ${passed} of ${tests.length} passed`} open={troubled}>
        <ul>
          {tests.map(({ name, outcome, detail }) => (
            <li>
              {outcome === "passed" || outcome === "failed" || outcome === "stopped" ? (
                <OutcomeBadge outcome={outcome} />
              ) : (
                <Badge label="Skipped" tone="plain" icon="skip" />
              )}
              <div class="grow">
                <span class="mono">{name}</span>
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
