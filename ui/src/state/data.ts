// Running the cards again when a data file that they read has changed.
import { effect, signal, untracked } from "@preact/signals";
import { board, loadBoard, runAll } from "./board";
import { changeRun } from "./changes";
import { dirty, visit, whileHere } from "./document";
import { markGameStale } from "./game";
import { markHuntStale } from "./hunt";
import { job } from "./job";
import { mode } from "./project";

/** The visit in which the cards last ran for this reason. Code that does not compile would otherwise run for ever. */
const ranIn = signal<number | null>(null);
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
  ranIn.value = null;
}

/** It waits for a quiet moment, because a run would stop the console and save what is half typed. */
export const rerunAfterDataChanges = () =>
  effect(() => {
    const due =
      lostOwnTestsIn.value === visit.value || board.value?.cards.some((card) => card.dataChanged);
    if (!due || ranIn.value === visit.value || job.value || dirty.value || mode.value !== "test")
      return;
    // That run learns from the cards what passed before the change.
    if (changeRun.value?.state === "running") return;
    ranIn.value = visit.value;
    lostOwnTestsIn.value = null;
    untracked(() => void runAll());
  });
