import { useState } from "preact/hooks";
import type { AttemptView, PackView } from "../../bindings";
import { showReport, sitting } from "../../state/exam";
import { MOST_MINUTES, resumeAttempt, startAttempt } from "../../state/exercises";
import { dateAndTime } from "../../text/format";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";

const canGoOn = ({ finished, deadlineMs }: AttemptView) => !finished && deadlineMs > Date.now();

export function ExamPractice({ pack }: { pack: PackView }) {
  const attempts = [...pack.attempts].sort((a, b) => b.startedMs - a.startedMs);
  return (
    <section class="card" aria-label="Exam practice">
      <h2>Exam practice</h2>
      <p class="muted">
        Do the exercises afresh, against the clock. Hints and reference checks are held back until
        the end, and then you get a report.
      </p>
      {pack.timed.length < pack.exercises.length && (
        <p data-testid="timed-exercises">An attempt holds: {pack.timed.join(", ")}.</p>
      )}
      {sitting.value || attempts.some(canGoOn) ? (
        <Notice text="Finish the attempt in progress before you start another." />
      ) : (
        <Start pack={pack} />
      )}
      {attempts.length > 0 && (
        <ul class="attempts" aria-label="Your attempts">
          {attempts.map((each) => (
            <Attempt key={each.id} attempt={each} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Start({ pack }: { pack: PackView }) {
  const [typed, setTyped] = useState(String(pack.minutes));
  const [starting, setStarting] = useState(false);
  const minutes = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const valid = minutes >= 1 && minutes <= MOST_MINUTES;

  const start = async () => {
    if (!valid || starting) return;
    setStarting(true);
    await startAttempt(pack.id, minutes);
    setStarting(false);
  };

  return (
    <form class="stack" onSubmit={onSubmit(start)}>
      <div class="start-attempt">
        <label class="labelled">
          Minutes
          <input
            class="field"
            inputMode="numeric"
            aria-invalid={!valid}
            data-testid="attempt-minutes"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button class="button primary" data-testid="start-attempt" disabled={!valid || starting}>
          <Icon name="clock" />
          Start a timed attempt
        </button>
      </div>
      {!valid && <Notice tone="error" text={`Type a whole number from 1 to ${MOST_MINUTES}.`} />}
    </form>
  );
}

function Attempt({ attempt }: { attempt: AttemptView }) {
  const open = canGoOn(attempt);
  const state = open ? "In progress" : attempt.finished ? "Finished" : "Time is up";
  const started = dateAndTime(attempt.startedMs);
  const action = open ? "Go on" : "See the report";
  return (
    <li class="toolbar" data-testid="attempt">
      <div class="grow">
        <strong>{state}</strong>
        <br />
        <small>{started}</small>
      </div>
      <button
        type="button"
        class={open ? "button primary" : "button"}
        aria-label={`${action}: the attempt of ${started}`}
        data-testid={open ? "resume-attempt" : "see-report"}
        onClick={() => void (open ? resumeAttempt(attempt) : showReport(attempt))}
      >
        {action}
      </button>
    </li>
  );
}
