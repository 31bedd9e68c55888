// Browsing the versions of files that Hunch has replaced, and bringing one back.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { FileHistory, VersionText } from "../bindings";
import { baseName } from "../text/format";
import { currentText, dirty, discardEdits, followDisk, save, shown } from "./document";
import { announce, error, messageOf } from "./messages";
import { refreshFiles } from "./listing";

export const historyOpen = signal(false);
/** Null until the engine has answered. */
export const histories = signal<FileHistory[] | null>(null);
/** A null id is the file as it is now. */
export const chosen = signal<{ file: string; id: string | null } | null>(null);
export const versionText = signal<VersionText | null>(null);
export const historyError = signal<string | null>(null);
export const restoring = signal(false);

export const chosenHistory = computed(
  () => histories.value?.find((each) => each.file === chosen.value?.file) ?? null,
);

/** It starts at the newest version of `name`, or with `now` at the file as it is. */
export async function openHistory(name: string | null = shown.value, now = false) {
  batch(() => {
    historyOpen.value = true;
    histories.value = null;
    chosen.value = null;
    historyError.value = null;
  });
  // Versions are compared with the file on disk, which should be what the editor shows.
  if (name === shown.value) await save();
  try {
    const found = await backend.history();
    const unlisted = name !== null && !found.some((each) => each.file === name);
    histories.value = unlisted ? [{ file: name, exists: true, versions: [] }, ...found] : found;
  } catch (reason) {
    historyError.value = messageOf(reason);
  }
  const first = name ?? histories.value?.[0]?.file;
  if (first !== undefined) await (now ? chooseVersion(first, null) : chooseFile(first));
}

export function chooseFile(name: string) {
  const newest = histories.value?.find((each) => each.file === name)?.versions[0];
  return chooseVersion(name, newest?.id ?? null);
}

export async function chooseVersion(name: string, id: string | null) {
  const mine = { file: name, id };
  batch(() => {
    chosen.value = mine;
    versionText.value = null;
    historyError.value = null;
  });
  try {
    const text = await backend.version(name, id);
    if (chosen.value === mine) versionText.value = text;
  } catch (reason) {
    if (chosen.value === mine) historyError.value = messageOf(reason);
  }
}

export async function restore() {
  const { file: name, id } = chosen.value ?? {};
  if (!name || !id || restoring.value) return;
  restoring.value = true;
  try {
    const hasEdits = name === shown.value && dirty.value;
    if (hasEdits) await backend.keepUnsaved(name, currentText());
    await backend.restore(name, id);
    historyOpen.value = false;
    error.value = null;
    if (name === shown.value) await (hasEdits ? discardEdits(false) : followDisk());
    void refreshFiles();
    announce(`Restored ${baseName(name)}. What it replaced is in the history.`);
  } catch (reason) {
    historyError.value = messageOf(reason);
  } finally {
    restoring.value = false;
  }
}
