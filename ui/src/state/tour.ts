// The guided first run. Each step watches for what it asked the student to do.
import { computed, effect, signal, untracked } from "@preact/signals";
import { stored } from "../storage";
import { focusRequests } from "./belief";
import { added, board } from "./board";
import { lastGuess } from "./game";
import { helpOpen } from "./help";
import { language } from "./language";
import { openSample, switchMode } from "./navigation";
import { mode, project } from "./project";
import { settingsOpen } from "./settings";

export const STEPS = ["believe", "correct", "cover", "discover", "guess", "finish"] as const;
export type Step = (typeof STEPS)[number];

const isFlag = (value: unknown): value is boolean => typeof value === "boolean";
const memory = stored("hunch.tourSeen", 1, isFlag);

/** True once the tour has been finished or turned down. */
export const tourSeen = signal(false);
export const tourStep = signal<Step | null>(null);

/** The cards of the last belief, as they are now. */
export const lastCards = computed(
  () => board.value?.cards.filter(({ id }) => added.value.includes(id)) ?? [],
);

const anyCard = (outcome: string) =>
  lastCards.value.some((card) => card.verdict.outcome === outcome);

/** Each is called as its step begins, so that what was done before does not count. */
const GOALS: Record<Step, () => () => boolean> = {
  believe() {
    const before = added.value;
    return () => added.value !== before && anyCard("failed");
  },
  correct: () => () => anyCard("passed"),
  cover() {
    const before = added.value;
    return () => added.value !== before && anyCard("passed");
  },
  discover: () => () => mode.value === "discover",
  guess() {
    const before = lastGuess.value;
    return () => ![before, null].includes(lastGuess.value) && lastGuess.value?.outcome !== "wrong";
  },
  finish: () => () => false,
};

let stopWatching: (() => void) | undefined;

function goTo(step: Step | null) {
  stopWatching?.();
  tourStep.value = step;
  if (!step) return;
  const sample = project.peek();
  const reached = untracked(GOALS[step]);
  stopWatching = effect(() => {
    // Leaving the sample ends the tour, which stays on offer.
    const next = project.value !== sample ? () => goTo(null) : reached() ? nextStep : null;
    if (!next) return;
    queueMicrotask(() => {
      if (tourStep.value === step) next();
    });
  });
}

export function nextStep() {
  const next = tourStep.value && STEPS[STEPS.indexOf(tourStep.value) + 1];
  if (next) goTo(next);
}

export function recallTour() {
  tourSeen.value = memory.read() ?? false;
}

export async function startTour() {
  helpOpen.value = false;
  settingsOpen.value = false;
  const before = project.value;
  await openSample(language.peek().tourSample);
  if (project.value === before) return;
  switchMode("test");
  goTo("believe");
  focusRequests.value++;
}

export function endTour() {
  goTo(null);
  tourSeen.value = true;
  memory.write(true);
  focusRequests.value++;
}
