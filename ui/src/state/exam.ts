// The clock of a timed attempt, and its end.
import { computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { AttemptView } from "../bindings";
import { count } from "../text/format";
import { closeConsole } from "./console";
import { loadShelf, report, shelf, showCourses } from "./courses";
import { decide, decision } from "./dialog";
import { runCourseJob, valueOf } from "./job";
import { announce, attempt } from "./messages";

const MINUTE = 60_000;
const WARN_AT_MINUTES = [1, 5, 10];

/** The attempt whose clock is running. It keeps running while something else is open. */
export const sitting = signal<AttemptView | null>(null);
export const marking = signal(false);

const now = signal(0);
export const timeLeft = computed(() => (sitting.value?.deadlineMs ?? 0) - now.value);

let timer: ReturnType<typeof setInterval> | undefined;
/** Marking that fails or is cancelled must not start again by itself. */
const timedOut = new Set<string>();

export function sit(current: AttemptView | null) {
  clearInterval(timer);
  now.value = Date.now();
  sitting.value = current && !current.finished && !timedOut.has(current.id) ? current : null;
  // Reading the time at each tick, rather than setting one timeout, survives a laptop's sleep.
  if (sitting.value) timer = setInterval(tick, 1000);
}

/** The clock shows from the start, before any exercise is open. The Courses screen reports a failure. */
export async function recallAttempt() {
  const found = await backend.packs().catch(() => null);
  const attempts = found?.packs.flatMap((pack) => pack.attempts) ?? [];
  const running = attempts.find(({ finished, deadlineMs }) => !finished && deadlineMs > Date.now());
  if (running && !sitting.value) sit(running);
}

function tick() {
  const current = sitting.value;
  if (!current) return;
  const before = timeLeft.value;
  now.value = Date.now();
  const left = timeLeft.value;
  if (left > 0) {
    const passed = WARN_AT_MINUTES.find((n) => left <= n * MINUTE && before > n * MINUTE);
    if (passed) announce(`${count(Math.ceil(left / MINUTE), "minute")} left.`);
  } else if (!marking.value) {
    timedOut.add(current.id);
    decision.value?.settle(null);
    announce("Time is up.");
    void showReport(current);
  }
}

export async function finishEarly(current: AttemptView) {
  const text =
    "Your code is saved and marked as it is now. You cannot go on with this attempt afterwards.";
  const options = [{ label: "Finish and mark", tone: "primary" as const }];
  if ((await decide("Finish this attempt?", text, options)) === 0) await showReport(current);
}

/** Finishes and marks the attempt, unless that has been done. */
export async function showReport({ id, pack, finished }: AttemptView) {
  if (marking.value) return;
  marking.value = true;
  closeConsole();
  showCourses(pack);
  const stage = finished ? "Opening the report" : "Marking your attempt";
  const made = valueOf(await runCourseJob(stage, (on) => backend.finishAttempt(id, on)));
  await loadShelf();
  if (sitting.value?.id === id) {
    const attempts = shelf.value?.packs.flatMap((each) => each.attempts);
    sit(made?.attempt ?? attempts?.find((each) => each.id === id) ?? sitting.value);
  }
  report.value = made;
  marking.value = false;
}

/** The path written, or null. */
export async function exportReport(id: string, format: "html" | "csv") {
  const path = await attempt(backend.exportReport(id, format));
  if (path) announce(`Saved the report as ${path}`);
  return path;
}
