import type { Assignment, Markup } from "../../bindings";
import { briefOpen, hintsShown, revealHint } from "../../state/assignment";
import { Icon } from "../common/Icon";
import { useReveal } from "../common/useReveal";
import { CheckSolution } from "./CheckSolution";
import { Prose } from "./Prose";

export const BriefPane = ({ exercise }: { exercise: Assignment }) => (
  <section class="brief" aria-label="Brief" data-pane=".brief-body">
    <button
      type="button"
      class="pane-head eyebrow"
      aria-expanded={briefOpen.value}
      data-testid="toggle-brief"
      onClick={() => (briefOpen.value = !briefOpen.value)}
    >
      <Icon name="chevron" />
      Brief
    </button>
    {briefOpen.value && (
      <div class="brief-body" role="group" aria-label="What to do" tabIndex={0}>
        <Prose markup={exercise.brief} testId="brief" />
        {exercise.hints.length > 0 && <Hints exercise={exercise} />}
      </div>
    )}
    {!exercise.heldBack && <CheckSolution />}
  </section>
);

function Hints({ exercise }: { exercise: Assignment }) {
  const shown = hintsShown(exercise);
  const left = exercise.hints.length - shown.length;
  return (
    <>
      <ol class="brief-hints" aria-label="Hints" aria-live="polite">
        {shown.map((markup, index) => (
          <Hint markup={markup} number={index + 1} />
        ))}
      </ol>
      <button
        type="button"
        class="button"
        data-testid="next-hint"
        disabled={left === 0}
        onClick={() => revealHint(exercise)}
      >
        <Icon name="bulb" />
        {left > 0 ? `Show hint ${shown.length + 1} of ${exercise.hints.length}` : "No more hints"}
      </button>
    </>
  );
}

function Hint({ markup, number }: { markup: Markup[]; number: number }) {
  const ref = useReveal<HTMLLIElement>(true);
  return (
    <li ref={ref} class="arriving">
      <h2 class="eyebrow">Hint {number}</h2>
      <Prose markup={markup} testId="brief-hint" />
    </li>
  );
}
