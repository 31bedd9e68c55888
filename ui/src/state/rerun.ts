// Running the cards again when the code, or a data file that they read, has changed.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Mode } from "../bindings";
import { board, boardIsStale, loadBoard, runAllUnasked } from "./board";
import { changeRun, changesSeen, runOnSave } from "./changes";
import { dirty, visit, whileHere } from "./document";
import { markGameStale } from "./game";
import { markHuntStale } from "./hunt";
import { job } from "./job";
import { loadPlan } from "./plan";
import { mode } from "./project";

const SHOW_CARDS: Mode[] = ["test", "plan"];

const dataChanges = signal(0);
/** The cards run once for each of these. Code that does not compile would otherwise run for ever. */
const occasion = computed(() => `${visit.value} ${changesSeen.value} ${dataChanges.value}`);
/** The visit whose results for the student's own tests a change took away. */
const lostOwnTestsIn = signal<number | null>(null);

export async function followData() {
  const here = whileHere();
  const hadOwnTests = (board.value?.ownTests.length ?? 0) > 0;
  markGameStale();
  markHuntStale();
  await loadBoard();
  if (!here()) return;
  if (hadOwnTests && board.value?.ownTests.length === 0) lostOwnTestsIn.value = visit.value;
  dataChanges.value++;
}

/** `hasChanged` is whether the project has, since this file was opened or its cards last ran here. */
function isDue(hasChanged: boolean): boolean {
  const { cards = [], ownTests = [] } = board.value ?? {};
  if (lostOwnTestsIn.value === visit.value || cards.some((card) => card.dataChanged)) return true;
  if (!runOnSave.value) return false;
  if (cards.some((card) => card.stale)) return true;
  // A card that did not fit the code is never stale, and may fit now.
  const mayFit = cards.some((card) => card.verdict.outcome === "outdated");
  return hasChanged && (mayFit || (boardIsStale.value && cards.length + ownTests.length > 0));
}

async function rerun() {
  await runAllUnasked();
  if (mode.value === "plan") await loadPlan();
}

/** It waits for a quiet moment, because a run would stop the console and save what is half typed. */
export function rerunAfterChanges() {
  let ranOn: string | null = null;
  let known = { visit: visit.peek(), changes: changesSeen.peek() };
  return effect(() => {
    const now = { visit: visit.value, changes: changesSeen.value };
    if (known.visit !== now.visit) known = now;
    if (ranOn === occasion.value || !isDue(known.changes !== now.changes)) return;
    if (job.value || dirty.value || !SHOW_CARDS.includes(mode.value)) return;
    if (changeRun.value?.state === "running" && !changeRun.value.hasReadCards) return;
    [ranOn, known] = [occasion.value, now];
    lostOwnTestsIn.value = null;
    untracked(() => void rerun());
  });
}
