import { useLayoutEffect, useRef } from "preact/hooks";
import { draft, focusRequests } from "../../state/belief";
import { language } from "../../state/language";
import { closeProject, switchMode } from "../../state/navigation";
import { mode } from "../../state/project";
import { endTour, lastCards, nextStep, STEPS, tourStep } from "../../state/tour";
import { MODE_LABELS } from "../../text/modes";
import { Message } from "../common/Message";
import { ON_A_TRUE_BELIEF, wordingIn } from "./steps";

function offer(sentence: string) {
  draft.value = sentence;
  focusRequests.value++;
}

export function Coach() {
  const step = tourStep.value;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = 0;
  }, [step]);
  // The region is there beforehand, or a screen reader would miss the first step.
  if (!step) return <section class="coach" aria-live="polite" />;
  const { title, text, say, mode: needed } = wordingIn(language.value)[step];
  const wasRight = step === "believe" && lastCards.value[0]?.verdict.outcome === "passed";
  const elsewhere = needed !== undefined && needed !== mode.value;
  return (
    <section
      ref={box}
      class="coach"
      aria-live="polite"
      aria-label="Tour"
      data-testid="tour"
      data-step={step}
      data-pane
    >
      <div class="toolbar wrapping">
        <h2 class="grow" key={step}>
          <small>
            Step {STEPS.indexOf(step) + 1} of {STEPS.length}
          </small>{" "}
          {title}
        </h2>
        {step !== "finish" && (
          <>
            <button
              type="button"
              class="button quiet small"
              data-testid="tour-next"
              onClick={nextStep}
            >
              Skip this step
            </button>
            <button
              type="button"
              class="button quiet small"
              data-testid="tour-end"
              onClick={endTour}
            >
              End the tour
            </button>
          </>
        )}
      </div>
      <p>
        <Message text={wasRight ? ON_A_TRUE_BELIEF : text} />
      </p>
      {elsewhere ? (
        <button
          type="button"
          class="button"
          data-testid="tour-return"
          onClick={() => switchMode(needed)}
        >
          Go to {MODE_LABELS[needed]}
        </button>
      ) : (
        say && (
          <button
            type="button"
            class="chip"
            title="Put this in the box"
            data-testid="tour-say"
            onClick={() => offer(say)}
          >
            <q>{say}</q>
          </button>
        )
      )}
      {step === "finish" && <Farewell />}
    </section>
  );
}

const Farewell = () => (
  <div class="toolbar wrapping">
    <button
      type="button"
      class="button primary"
      data-testid="tour-own-code"
      onClick={() => {
        endTour();
        void closeProject();
      }}
    >
      Open my own code
    </button>
    <button type="button" class="button" data-testid="tour-end" onClick={endTour}>
      Stay in this sample
    </button>
  </div>
);
