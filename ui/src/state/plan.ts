// The open file's test plan, from the assignment sheet to the tests. Nothing that runs locks its cards.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Decision, Plan, PlanCard, Progress, Reply, SheetSource } from "../bindings";
import { count } from "../text/format";
import { spokenTally } from "../text/outcomes";
import { loadBoardAfterRun } from "./board";
import { confirm } from "./dialog";
import { file, save, whileHere } from "./document";
import { draftField, dropDraft } from "./drafts";
import { complaint, runJob, valueOf, type Call, type Result } from "./job";
import { announce, attempt, error, messageOf } from "./messages";

/** Undefined until the engine has said whether there is one. */
export const plan = signal<Plan | null | undefined>(undefined);
/** Hunch's own work on the plan, which goes on beside the window's jobs. */
export const planning = signal<Progress | null>(null);
export const planView = signal<"questions" | "cards" | "requirements">("questions");
/** The card that the last belief added. */
export const newestInPlan = signal<string | null>(null);
export const lastAnswered = signal<string | null>(null);
/** Outlives the form, so that a sheet which was refused need not be pasted again. */
export const pastedSheet = signal("");
export const recallSheet = draftField("sheet", pastedSheet);

export const isOpen = ({ question, decision }: PlanCard) =>
  question !== null && decision === "proposed";

/** The question on show stays there while better ones are found. */
const onShow = signal<string | null>(null);
export const currentQuestion = computed(() => {
  const open = plan.value?.cards.filter(isOpen) ?? [];
  return open.find(({ id }) => id === onShow.value) ?? open[0];
});
export const keepOnShow = (id: string) => (onShow.value = id);

/** Each reply is the whole plan, so the student's changes keep their order. */
let queue: Promise<unknown> = Promise.resolve();
let changes = 0;
let latestWork = 0;

function replacePlan(call: (file: string) => Promise<Plan | null | undefined>) {
  const name = file.value;
  const here = whileHere();
  queue = queue.then(async () => {
    if (!name || !here()) return;
    try {
      const next = await call(name);
      if (here() && next !== undefined) plan.value = next;
    } catch (reason) {
      if (!here()) return;
      error.value = messageOf(reason);
      plan.value ??= null;
    }
  });
  return queue;
}

/** Gives the way to show what work that starts now brings. It may be older than a change made meanwhile. */
function unlessChanged() {
  const before = changes;
  return (next: Plan) =>
    replacePlan((name) => (changes === before ? Promise.resolve(next) : backend.plan(name)));
}

export function stopPlanning() {
  if (planning.value) queue = Promise.all([queue, attempt(backend.cancelPlan())]);
}

export function resetPlan() {
  stopPlanning();
  latestWork++;
  batch(() => {
    plan.value = undefined;
    planView.value = "questions";
    planning.value = newestInPlan.value = lastAnswered.value = onShow.value = null;
  });
}

export async function loadPlan() {
  await replacePlan(backend.plan);
  // Code that does not compile keeps the questions that it had.
  if (plan.value?.isBehind && plan.value.complete && !planning.value) await work(null);
}

async function work(source: SheetSource | null): Promise<Result<Plan>> {
  const [name, here, show, mine] = [file.value, whileHere(), unlessChanged(), ++latestWork];
  const wanted = () => here() && mine === latestWork;
  const report = (progress: Progress) => {
    if (wanted()) planning.value = progress;
  };
  const update = (soFar: Plan) => {
    if (wanted()) void show(soFar);
  };
  report({ stage: "Reading the sheet", fraction: null });
  await queue;
  let result: Result<Plan> = { kind: "cancelled" };
  try {
    if (name && wanted()) result = await backend.makePlan(name, source, update, report);
  } catch (reason) {
    result = { kind: "rejected", message: messageOf(reason) };
  }
  if (!wanted()) return { kind: "cancelled" };
  latestWork++;
  planning.value = null;
  await (result.kind === "done" ? show(result.value) : replacePlan(backend.plan));
  return result;
}

/** With no source, it finishes the plan that there is. */
export async function makePlan(source: SheetSource | null) {
  error.value = null;
  planView.value = "questions";
  const made = (await save()) && valueOf(await work(source));
  if (!made) return;
  if (source?.kind === "text") dropDraft("", "sheet");
  const settled = made.cards.filter(({ question }) => question === null);
  announce(`The plan has ${count(settled.length, "card")} so far.`);
}

export async function planFromFile(then: (source: SheetSource) => Promise<void> = makePlan) {
  const here = whileHere();
  const path = await attempt(backend.pickSheet());
  if (path && here()) await then({ kind: "file", path });
}

export function decideOn(ids: string[], decision: Decision) {
  changes++;
  return replacePlan((name) => backend.decide(name, ids, decision));
}

/** Why the change was refused, or null. */
async function amend(call: (file: string) => Promise<Reply<Plan>>): Promise<string | null> {
  let refusal: string | null = null;
  changes++;
  await replacePlan(async (name) => {
    const result = await call(name).catch((reason: unknown): Result<Plan> => ({
      kind: "rejected",
      message: messageOf(reason),
    }));
    refusal = complaint(result);
    return result.kind === "done" ? result.value : undefined;
  });
  return refusal;
}

export const correctPlan = (id: string, slot: number, text: string) =>
  amend((name) => backend.correctPlan(name, id, slot, text));

/** Only now does the code run on the question's input. */
export async function answerPlan(id: string, text: string) {
  const refusal = await amend((name) => backend.answerPlan(name, id, text));
  if (refusal !== null) return refusal;
  lastAnswered.value = id;
  const isIts = (card: PlanCard) => card.id.startsWith(id);
  void runTests("Trying your answer", (name) => backend.tryAnswer(name, id), isIts);
  return null;
}

async function runTests(stage: string, call: Call<Plan>, isTold: (card: PlanCard) => boolean) {
  const show = unlessChanged();
  const next = valueOf(await runJob(stage, (name, on) => queue.then(() => call(name, on))));
  if (!next) return;
  // Work on the plan that began earlier lacks these results.
  await show(next);
  changes++;
  const ran = next.cards.filter((card) => isTold(card) && !card.waiting);
  const results = ran.flatMap(({ result }) => result ?? []);
  announce(results.length > 0 ? spokenTally(results) : "Waiting for your code.");
  await loadBoardAfterRun();
}

export const generate = () => runTests("Making the tests", backend.generate, () => true);

export function showAddition(next: Plan) {
  const known = new Set(plan.value?.cards.map(({ id }) => id));
  const added = next.cards.filter((card) => !known.has(card.id) && card.question === null);
  changes++;
  batch(() => {
    plan.value = next;
    planView.value = "cards";
    newestInPlan.value = added[0]?.id ?? null;
  });
  if (added.length > 0) announce(`Added ${count(added.length, "card")} to the plan.`);
}

/** The editor and the plan follow the file on disk. */
export async function writeMissing() {
  const name = file.value;
  if (name && (await save())) await attempt(backend.writeMissing(name));
}

export async function discardPlan() {
  const text = "The plan and your decisions go. The tests that you made from it stay.";
  if (!(await confirm("Discard this plan?", text, "Discard the plan"))) return;
  stopPlanning();
  changes++;
  await replacePlan(backend.discardPlan);
}
