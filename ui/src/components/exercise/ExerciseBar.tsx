import type { AttemptView, ExerciseView } from "../../bindings";
import { assignment } from "../../state/assignment";
import { coursesOpen, openCourses, shelf } from "../../state/courses";
import { finishEarly, marking, showReport, sitting, timeLeft } from "../../state/exam";
import { openExercise } from "../../state/exercises";
import { clock } from "../../text/format";
import { Icon } from "../common/Icon";

const HURRY_MS = 5 * 60_000;

export function ExerciseBar() {
  const here = coursesOpen.value ? null : assignment.value;
  if (marking.value) return null;
  if (sitting.value) {
    const inside = here?.attempt?.id === sitting.value.id;
    return <AttemptBar attempt={sitting.value} current={inside ? here.exercise : null} />;
  }
  if (!here) return null;
  const { pack, packTitle, exercise, attempt } = here;
  const exercises = (attempt ?? shelf.value?.packs.find(({ id }) => id === pack))?.exercises ?? [];
  return (
    <nav class="exercise-bar" aria-label="Exercises" data-testid="exercise-bar" data-pane>
      <strong class="clip">{packTitle}</strong>
      <Switcher
        pack={pack}
        attempt={attempt?.id ?? null}
        exercises={exercises}
        current={exercise}
      />
      {attempt && (
        <button
          type="button"
          class="link"
          data-testid="see-report"
          onClick={() => void showReport(attempt)}
        >
          This attempt is over. See the report
        </button>
      )}
      <button
        type="button"
        class="button quiet small"
        data-testid="all-exercises"
        onClick={() => void openCourses(pack)}
      >
        All exercises
      </button>
    </nav>
  );
}

const AttemptBar = ({ attempt, current }: { attempt: AttemptView; current: string | null }) => (
  <nav class="exercise-bar timed" aria-label="Timed attempt" data-testid="attempt-bar" data-pane>
    <strong class="clip" title={attempt.title}>
      Timed attempt
    </strong>
    <Switcher
      pack={attempt.pack}
      attempt={attempt.id}
      exercises={attempt.exercises}
      current={current}
    />
    <small data-testid="held-back">
      Hints and reference checks are held back until you finish.
    </small>
    <Countdown />
    <button
      type="button"
      class="button small"
      data-testid="finish-attempt"
      onClick={() => void finishEarly(attempt)}
    >
      Finish
    </button>
  </nav>
);

function Countdown() {
  const hurry = timeLeft.value <= HURRY_MS;
  return (
    <span
      class={`badge countdown ${hurry ? "warning" : "plain"}`}
      role="timer"
      data-testid="countdown"
    >
      <Icon name={hurry ? "warning" : "clock"} />
      {clock(timeLeft.value)} left
    </span>
  );
}

type Props = {
  pack: string;
  attempt: string | null;
  exercises: ExerciseView[];
  current: string | null;
};

const Switcher = ({ pack, attempt, exercises, current }: Props) => (
  <div class="switcher">
    {exercises.map(({ id, title, started }, index) => (
      <button
        key={id}
        type="button"
        class={started ? "exercise-number started" : "exercise-number"}
        title={title}
        aria-label={`Exercise ${index + 1}: ${title}${started ? ", started" : ""}`}
        aria-current={id === current}
        data-testid="switch-exercise"
        data-exercise={id}
        onClick={() => {
          if (id !== current) void openExercise(pack, id, attempt);
        }}
      >
        {index + 1}
      </button>
    ))}
  </div>
);
