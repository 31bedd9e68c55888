// The open file's test plan, from the assignment sheet to the tests.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Decision, Plan, SheetSource } from "../bindings";
import { count } from "../text/format";
import { spokenTally } from "../text/outcomes";
import { loadBoardAfterRun } from "./board";
import { confirm } from "./dialog";
import { file, whileHere } from "./document";
import { draftField, dropDraft } from "./drafts";
import { busy, complaint, planning, runJob, valueOf, type Call } from "./job";
import { announce, attempt, error, messageOf } from "./messages";

/** Undefined until the engine has said whether there is one. */
export const plan = signal<Plan | null | undefined>(undefined);
/** A job's reply would overwrite any change that was made while it ran. */
export const planIsLocked = computed(() => busy.value || planning.value);
export const planView = signal<"cards" | "requirements">("cards");
/** The card that the last belief added. */
export const newestInPlan = signal<string | null>(null);
/** Outlives the form, so that a sheet which was refused need not be pasted again. */
export const pastedSheet = signal("");
export const recallSheet = draftField("sheet", pastedSheet);

/** Each reply is the whole plan, so the calls that are not jobs have to keep their order too. */
let queue: Promise<unknown> = Promise.resolve();

function replacePlan(call: (file: string) => Promise<Plan | null>) {
  const name = file.value;
  const here = whileHere();
  queue = queue.then(async () => {
    if (!name || !here()) return;
    try {
      const next = await call(name);
      if (here()) plan.value = next;
    } catch (reason) {
      if (!here()) return;
      error.value = messageOf(reason);
      plan.value ??= null;
    }
  });
  return queue;
}

/** A job that starts once the decisions made so far are saved. */
const afterDecisions =
  (call: Call<Plan>): Call<Plan> =>
  (name, on) =>
    queue.then(() => call(name, on));

export function resetPlan() {
  plan.value = undefined;
  planView.value = "cards";
  newestInPlan.value = null;
}

export async function loadPlan() {
  // The stored plan is behind the one that is streaming in.
  if (planning.value) return;
  await replacePlan(async (name) => {
    const before = plan.value;
    const stored = await backend.plan(name);
    // There is no telling whether this reply is older than a job's that arrived meanwhile.
    return plan.value === before ? stored : backend.plan(name);
  });
}

export async function makePlan(source: SheetSource) {
  const here = whileHere();
  let streaming = true;
  const update = (soFar: Plan) => {
    if (streaming && here()) plan.value = soFar;
  };
  planView.value = "cards";
  const call = afterDecisions((name) => backend.makePlan(name, source, update));
  const result = await runJob("Reading the sheet", call, "plan");
  streaming = false;
  const made = valueOf(result);
  if (made) {
    plan.value = made;
    if (source.kind === "text") dropDraft("", "sheet");
    announce(`The plan has ${count(made.cards.length, "card")}.`);
  } else if (here()) {
    // Only the cards that the engine kept can be accepted.
    await loadPlan();
  }
}

export async function planFromFile() {
  const here = whileHere();
  const path = await attempt(backend.pickSheet());
  if (path && here()) await makePlan({ kind: "file", path });
}

export const decideOn = (ids: string[], decision: Decision) =>
  replacePlan((name) => backend.decide(name, ids, decision));

/** Why the change was refused, or null. */
async function amend(call: Call<Plan>): Promise<string | null> {
  const result = await runJob("Changing the card", afterDecisions(call));
  if (result.kind === "done") {
    plan.value = result.value;
    announce("Changed the card.");
  }
  return complaint(result);
}

export const correctPlan = (id: string, slot: number, text: string) =>
  amend((name) => backend.correctPlan(name, id, slot, text));
export const answerPlan = (id: string, text: string) =>
  amend((name) => backend.answerPlan(name, id, text));

export function showAddition(next: Plan) {
  const known = new Set(plan.value?.cards.map(({ id }) => id));
  const added = next.cards.filter(({ id }) => !known.has(id));
  batch(() => {
    plan.value = next;
    planView.value = "cards";
    newestInPlan.value = added[0]?.id ?? null;
  });
  if (added.length > 0) announce(`Added ${count(added.length, "card")} to the plan.`);
}

export async function generate() {
  const next = valueOf(await runJob("Making the tests", afterDecisions(backend.generate)));
  if (!next) return;
  plan.value = next;
  const results = next.cards.flatMap(({ result }) => result ?? []);
  announce(`Ran the plan’s tests. ${spokenTally(results)}`);
  await loadBoardAfterRun();
}

export async function discardPlan() {
  const text = "The plan and your decisions go. The tests that you made from it stay.";
  if (!(await confirm("Discard this plan?", text, "Discard the plan"))) return;
  await replacePlan(backend.discardPlan);
}
