import { useState } from "preact/hooks";
import { changeRun, stopRun, type Run } from "../../state/changes";
import { fixHeadline, headlineOf, isFailure, isNewFailure, worstFirst } from "../../text/breakage";
import { count } from "../../text/format";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Message } from "../common/Message";
import { scrollStop } from "../common/scrollStop";
import { ChangeResults, Place } from "./ChangeResults";

export function ChangeStrip() {
  const [open, setOpen] = useState(false);
  const run = changeRun.value;
  if (!run || (run.total === 0 && run.results.length === 0 && !run.problem)) return null;
  const results = worstFirst(run.results);
  const worst = results.find(isFailure);
  const fix = worst && isNewFailure(worst) ? null : fixHeadline(results);
  const failure = fix === null ? worst : undefined;
  const running = run.state === "running";
  const tone =
    failure && isNewFailure(failure)
      ? "bad"
      : failure || run.problem
        ? "warning"
        : fix
          ? "good"
          : "plain";
  return (
    <section
      class={`change-strip ${tone}`}
      aria-label="Tests run on save"
      data-testid="change-strip"
      data-state={run.state}
    >
      <div class="toolbar">
        <button
          type="button"
          class="fold-toggle grow"
          aria-expanded={open}
          title={open ? "Hide the results" : "Show all results"}
          data-testid="show-changes"
          onClick={() => setOpen(!open)}
        >
          <Icon name="chevron" />
          <span class="clip" data-testid="change-headline">
            {failure ? headlineOf(failure) : (fix ?? summaryOf(run))}
          </span>
        </button>
        {running && <span class="spinner" aria-hidden="true" />}
        {(running || worst) && <small data-testid="change-count">{countOf(run)}</small>}
        {running && (
          <IconButton
            icon="stop"
            label="Stop these tests"
            testId="stop-changes"
            onClick={() => void stopRun()}
          />
        )}
      </div>
      {run.problem && (
        <p class="change-detail" tabIndex={scrollStop(run.problem)} data-testid="change-problem">
          <Message text={run.problem} />
        </p>
      )}
      {open ? (
        <ChangeResults results={results} notices={run.notices} />
      ) : (
        failure && (
          <div class="change-detail">
            <p class="clip grow" title={failure.detail ?? undefined} data-testid="change-detail">
              <Message text={failure.detail ?? ""} />
            </p>
            <Place result={failure} />
          </div>
        )
      )}
    </section>
  );
}

function summaryOf({ state, stage, results, total, problem }: Run): string {
  if (state === "running") return results.length > 0 ? "Running your tests" : stage;
  if (problem) return "Hunch could not run your tests";
  if (state === "stopped") return `Stopped after ${results.length} of ${count(total, "test")}`;
  const passed = results.filter(({ outcome }) => outcome === "passed").length;
  const skipped = total - passed;
  return `Nothing broke: ${count(passed, "test")} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

const countOf = ({ state, results, total }: Run) =>
  state === "done"
    ? `${results.filter(isFailure).length} of ${total} failed`
    : `${results.length} of ${total} run`;
