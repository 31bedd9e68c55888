// The ways into an exercise: for practice, or in a timed attempt.
import { backend } from "../backend";
import type { AttemptView } from "../bindings";
import { loadShelf } from "./courses";
import { showReport, sit } from "./exam";
import { attempt } from "./messages";
import { openProject } from "./navigation";

export const MOST_MINUTES = 600;

export const openExercise = (pack: string, exercise: string, attemptId: string | null) =>
  openProject(() => backend.openExercise(pack, exercise, attemptId));

export async function resumeAttempt(current: AttemptView) {
  if (current.deadlineMs <= Date.now()) return showReport(current);
  sit(current);
  const next = current.exercises.filter(({ started }) => started).pop() ?? current.exercises[0];
  if (next) await openExercise(current.pack, next.id, current.id);
}

export async function startAttempt(pack: string, minutes: number) {
  const started = await attempt(backend.startAttempt(pack, minutes));
  if (!started) return;
  await resumeAttempt(started);
  await loadShelf();
}
