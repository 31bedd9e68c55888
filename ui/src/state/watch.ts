// Following what other programs, and other copies of Hunch, do to the open project.
import { backend } from "../backend";
import type { DiskChange } from "../bindings";
import { loadBoard } from "./board";
import { runAfterDataChange, runAfterDiskChange } from "./changes";
import { isCode } from "./language";
import { followData } from "./rerun";
import { loadConversation } from "./bookmark";
import { file, followDisk, savesDone, showingData, shown } from "./document";
import { inspect } from "./inspection";
import { refreshFiles } from "./listing";
import { attempt } from "./messages";
import { loadPlan } from "./plan";
import { mode, project } from "./project";

export async function watchProject() {
  const watched = project.value;
  await attempt(
    backend.watch((change) => {
      if (project.value === watched) void follow(change);
    }),
  );
}

async function follow({ files, fromCards, data, cards }: DiskChange) {
  const edited = files.filter((name) => !fromCards.includes(name));
  if (files.length + data.length > 0) void refreshFiles();
  if (cards) void loadConversation();
  if (data.length > 0) void Promise.all([runAfterDataChange(), followData()]);
  // A new card has just been run, and changes no code.
  else void runAfterDiskChange(edited, savesDone());
  if (showingData.value && file.value && files.includes(file.value)) void inspect(file.value);
  if (shown.value && [...files, ...data].includes(shown.value)) await followDisk();
  // Changed code matters to the cards too, because it makes them stale.
  if (!cards && !files.some(isCode)) return;
  void loadBoard();
  if (mode.value === "plan") void loadPlan();
}
