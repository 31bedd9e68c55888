import type { Counts } from "../../bindings";
import { cancelJobs, job } from "../../state/job";
import {
  acceptedTests,
  accepting,
  acceptTests,
  closePolish,
  onOffer,
  polish,
  polished,
  polishError,
  polishing,
  stoppedEarly,
} from "../../state/polish";
import { Dialog } from "../common/Dialog";
import { Notice } from "../common/Notice";
import { ProgressLine } from "../common/ProgressLine";
import { TestDiff } from "./TestDiff";

const COUNT_LABELS: Record<keyof Counts, string> = {
  unimproved: "Left as they were",
  reverted: "Put back after a check",
  dropped: "Steps left out",
  retries: "Second tries",
  invalid: "Unusable answers",
  timeouts: "Answers that took too long",
};

export function PolishDialog() {
  const tests = polished.value?.tests ?? [];
  const locked = polishing.value || accepting.value;
  return (
    <Dialog title="Make these tests readable" size="full" onClose={closePolish}>
      <p class="muted">
        Hunch suggests clearer names, values and comments, and checks that each test still does its
        job. Your file changes only when you accept.
      </p>
      <div
        class="polish-list"
        role="group"
        aria-label="Suggestions"
        tabIndex={0}
        data-testid="polish-list"
      >
        {tests.map((test, index) => (
          <TestDiff
            key={index}
            test={test}
            accepted={acceptedTests.value.includes(test.was)}
            locked={locked}
          />
        ))}
        {tests.length === 0 && !stoppedEarly.value && (
          <p class="footnote">
            {polishing.value
              ? "Each test takes a few seconds. Cancel at any time to accept those that are ready."
              : "Hunch found no test to work on in this file."}
          </p>
        )}
      </div>
      <Status />
      <div class="toolbar">
        <small class="grow" data-testid="polish-counts">
          {polished.value && countsLine(polished.value.counts)}
        </small>
        <button type="button" class="button quiet" data-testid="close-polish" onClick={closePolish}>
          Close
        </button>
        <button
          type="button"
          class="button primary"
          data-testid="accept-all-tests"
          disabled={locked || onOffer.value.length === 0}
          onClick={() => void acceptTests(onOffer.value)}
        >
          Accept all
        </button>
      </div>
    </Dialog>
  );
}

const countsLine = (counts: Counts) =>
  (Object.keys(COUNT_LABELS) as (keyof Counts)[])
    .filter((kind) => counts[kind] > 0)
    .map((kind) => `${COUNT_LABELS[kind]}: ${counts[kind]}`)
    .join(" · ");

function Status() {
  if (polishing.value) {
    return job.value && <ProgressLine progress={job.value.progress} onCancel={cancelJobs} />;
  }
  if (!polishError.value && !stoppedEarly.value) return null;
  return (
    <Notice
      tone={polishError.value ? "error" : "info"}
      text={polishError.value ?? "Stopped before the last test. You can accept any that are ready."}
      testId={polishError.value ? "error" : "polish-stopped"}
    >
      <button type="button" class="link" data-testid="polish-again" onClick={() => void polish()}>
        Start again
      </button>
    </Notice>
  );
}
