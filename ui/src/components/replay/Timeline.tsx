import type { Replay, StepKind } from "../../bindings";
import { goTo, moment, step, stepProblem } from "../../state/replay";
import { chain } from "../../state/why";
import { Icon, type IconName } from "../common/Icon";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";

/** For a step that changed nothing. */
const PLAIN: Record<StepKind, string> = {
  call: "The call starts.",
  line: "This line ran.",
  return: "The call ends.",
  throw: "An exception is thrown.",
};

export function Timeline({ shown }: { shown: Replay }) {
  const { steps, gap, notes } = shown;
  const last = steps.length - 1;
  const place = (at: number) => ({ left: `${(100 * at) / Math.max(1, last)}%` });
  const position = `Step ${step.value + 1} of ${steps.length}`;
  return (
    <div class="timeline">
      <div class="toolbar">
        <Move icon="first" label="First step (Home)" to={0} id="step-first" />
        <Move icon="back" label="Step back (←)" to={Math.max(0, step.value - 1)} id="step-back" />
        <Move icon="on" label="Step on (→)" to={Math.min(last, step.value + 1)} id="step-on" />
        <Move icon="last" label="Last step (End)" to={last} id="step-last" />
        <div class="timeline-track">
          <div class="timeline-marks" aria-hidden="true">
            {chain.value?.links.map((link) => (
              <span class="timeline-link" style={place(link.step)} />
            ))}
            {gap && <span class="timeline-gap" style={place(gap.before - 0.5)} />}
          </div>
          <input
            type="range"
            min={0}
            max={last}
            value={step.value}
            aria-label="Timeline"
            aria-valuetext={position}
            data-testid="timeline"
            onInput={(event) => goTo(Number(event.currentTarget.value))}
          />
        </div>
        <small class="timeline-position" data-testid="step-position">
          {position}
        </small>
      </div>
      <div class="toolbar">
        <Caption shown={shown} />
        <small class="timeline-keys unless-narrow">
          <kbd>←</kbd> <kbd>→</kbd> step · with <kbd>Shift</kbd> over calls · <kbd>↑</kbd>{" "}
          <kbd>↓</kbd> within a pane
        </small>
      </div>
      <div class="timeline-notes">
        {gap && (
          <small data-testid="replay-gap">
            <Message text={gap.text} />{" "}
            <button type="button" class="link" onClick={() => goTo(gap.before)}>
              Go to where it picks up
            </button>
          </small>
        )}
        {notes.map((note) => (
          <small>
            <Message text={note} />
          </small>
        ))}
      </div>
      {stepProblem.value && <Notice tone="error" text={stepProblem.value} testId="step-problem" />}
    </div>
  );
}

type MoveProps = { icon: IconName; label: string; to: number; id: string };

/** Never disabled outright, which would drop the keyboard at either end of the run. */
const Move = ({ icon, label, to, id }: MoveProps) => (
  <button
    type="button"
    class="icon-button"
    title={label}
    aria-label={label}
    aria-disabled={to === step.value}
    data-testid={id}
    onClick={() => goTo(to)}
  >
    <Icon name={icon} />
  </button>
);

function Caption({ shown: { steps, gap } }: { shown: Replay }) {
  const now = moment.value;
  const tick = now && steps[now.step];
  const jump = gap && gap.before === now?.step ? "After the steps that were left out: " : "";
  const text = tick ? jump + (now.caption || PLAIN[tick.kind]) : "";
  return (
    <p class="clip grow" role="status" title={text.replaceAll("`", "")} data-testid="step-caption">
      {tick && <strong>Line {tick.line}. </strong>}
      <Message text={text} />
    </p>
  );
}
