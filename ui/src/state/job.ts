// The engine runs one job at a time, and `cancel` ends whichever that is, so jobs queue here.
import { computed, signal } from "@preact/signals";
import { backend, type OnProgress } from "../backend";
import type { Problem, Progress, Reply } from "../bindings";
import { file, save, showLine, whileHere } from "./document";
import { problems } from "./inspection";
import { language } from "./language";
import { announce, attempt, error, messageOf } from "./messages";

export type JobKind = "work" | "discover" | "console" | "course";
export type Call<V> = (file: string, on: OnProgress) => Promise<Reply<V>>;
export type Result<V> = Reply<V> | { kind: "rejected"; message: string };

export const job = signal<{ kind: JobKind; progress: Progress } | null>(null);
const jobKind = computed(() => job.value?.kind);
export const busy = computed(() => jobKind.value === "work");
export const discovering = computed(() => jobKind.value === "discover");
export const courseBusy = computed(() => jobKind.value === "course");

const CANCELLED = { kind: "cancelled" } as const;

let queue: Promise<unknown> = Promise.resolve();
let cancellations = 0;

export function cancelJobs() {
  cancellations++;
  // The next job waits for this call too, which could otherwise arrive late and end it.
  if (job.value) queue = Promise.all([queue, attempt(backend.cancel())]);
}

/** Saves first. A reply about a file that is no longer on show comes back as cancelled. */
export function runJob<V>(stage: string, call: Call<V>, kind: JobKind = "work") {
  // A program that waits for input would hold up the queue for ever.
  if (job.value?.kind === "console") cancelJobs();
  const here = whileHere();
  return enqueue<V>(stage, kind, here, async (on) => {
    const name = file.value;
    if (!name) return CANCELLED;
    const reply = await call(name, on);
    if (here() && reply.kind === "codeError") showProblems(name, reply.problems);
    return reply;
  });
}

/** A job of the Courses screen, which needs no open file and does not wait for other work. */
export function runCourseJob<V>(stage: string, call: (on: OnProgress) => Promise<Reply<V>>) {
  cancelJobs();
  return enqueue(stage, "course", () => true, call);
}

function enqueue<V>(
  stage: string,
  kind: JobKind,
  here: () => boolean,
  call: (on: OnProgress) => Promise<Reply<V>>,
) {
  const queuedAt = cancellations;
  const wanted = () => here() && cancellations === queuedAt;

  const result = queue.then(async (): Promise<Result<V>> => {
    if (!wanted()) return CANCELLED;
    let running = true;
    const report = (progress: Progress) => {
      if (running) job.value = { kind, progress };
    };
    error.value = null;
    report({ stage, fraction: null });
    try {
      if (!(await save()) || !wanted()) return CANCELLED;
      const reply = await call(report);
      if (here() && reply.kind === "cancelled") announce("Cancelled.");
      return here() ? reply : CANCELLED;
    } catch (reason) {
      return here() ? { kind: "rejected", message: messageOf(reason) } : CANCELLED;
    } finally {
      running = false;
      job.value = null;
    }
  });
  queue = result;
  return result;
}

function showProblems(name: string, found: Problem[]) {
  problems.value = found;
  const first = found.find((problem) => problem.file === name);
  if (first) showLine(first.line);
}

/** What to tell the student about a job that brought no value. */
export function complaint(result: Result<unknown>): string | null {
  switch (result.kind) {
    case "rejected":
      return result.message;
    case "question":
      return result.question.text;
    case "codeError":
      return `${language.peek().name} cannot ${language.peek().check} your code yet. Fix the problem shown under it, then try again.`;
    default:
      return null;
  }
}

/** The job's value, or null with the reason on show. */
export function valueOf<V>(result: Result<V>): V | null {
  if (result.kind === "done") return result.value;
  error.value = complaint(result) ?? error.value;
  return null;
}
