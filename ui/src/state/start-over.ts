// Clearing all that a file has besides its code.
import { batch } from "@preact/signals";
import { backend } from "../backend";
import { asked, resetHistory } from "./belief";
import { justRemoved, replaceBoard, selectedCard } from "./board";
import { dismissRun } from "./changes";
import { conversation } from "./bookmark";
import { confirm } from "./dialog";
import { file } from "./document";
import { dropDraftsOf } from "./drafts";
import { resetGame } from "./game";
import { resetHunt } from "./hunt";
import { announce } from "./messages";
import { pastedSheet, resetPlan } from "./plan";

export async function startOver() {
  const name = file.value;
  const text =
    "This deletes this file’s cards and their tests, also those that you edited, with its plan, its game and its conversation. It cannot be undone. Your code stays as it is.";
  if (!name || !(await confirm("Start over?", text, "Delete them all"))) return;
  dismissRun();
  if (!(await replaceBoard(backend.startOver))) return;
  dropDraftsOf(name);
  batch(() => {
    justRemoved.value = false;
    selectedCard.value = null;
    asked.value = null;
    conversation.value = [];
    pastedSheet.value = "";
    resetHistory([]);
    resetGame();
    resetHunt();
    resetPlan();
  });
  announce("Started over.");
}
