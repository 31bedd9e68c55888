// Forgetting a project, or everything, once the student has seen what goes.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Farewell } from "../bindings";
import { forgetEditors } from "../editor/memory";
import { withStorage } from "../storage";
import { draft } from "./belief";
import { save } from "./document";
import { flushDrafts } from "./drafts";
import { announce, attempt, error, messageOf } from "./messages";
import { closeProject } from "./navigation";
import { pastedSheet } from "./plan";
import { forgotten } from "./project";
import { recallRecents } from "./recents";
import { settingsOpen } from "./settings";

/** A null root is everything. */
export const farewell = signal<(Farewell & { root: string | null }) | null>(null);
export const forgetting = signal(false);

export async function offerToForget(root: string | null) {
  settingsOpen.value = false;
  if (!(await save())) return;
  await flushDrafts();
  const found = await attempt(backend.farewell(root));
  if (found) farewell.value = { ...found, root };
}

export async function forget() {
  if (!farewell.value || forgetting.value) return;
  const { root } = farewell.value;
  forgetting.value = true;
  try {
    if (!(await closeProject())) return;
    draft.value = pastedSheet.value = "";
    forgetEditors();
    if (root === null) withStorage((storage) => storage.clear());
    await backend.forget(root);
    forgotten.value = `Hunch has forgotten ${root ?? "everything"}. Your code and saved tests are untouched.`;
    announce(forgotten.value);
  } catch (reason) {
    error.value = messageOf(reason);
  } finally {
    await recallRecents();
    forgetting.value = false;
    farewell.value = null;
  }
}
