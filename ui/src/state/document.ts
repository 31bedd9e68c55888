// The file in the editor, and keeping it in step with the disk.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { FileView } from "../bindings";
import { baseName } from "../text/format";
import { runAfterSave } from "./changes";
import { decide } from "./dialog";
import { inspect } from "./inspection";
import { attempt, error, messageOf } from "./messages";

/** The file as it was last read. Saving leaves this alone, so the editor keeps its state. */
export const loaded = signal<FileView | null>(null);
export const file = computed(() => loaded.value?.file ?? null);

/** Results carry the revision they are about, which is how stale coverage is recognised. */
export const revision = signal(0);
export const savedRevision = signal(0);
export const dirty = computed(() => revision.value !== savedRevision.value);

/** Counts files shown, so that a late reply about an earlier one can be dropped. */
export const visit = signal(0);
export const lineToShow = signal<{ line: number } | null>(null);

let text = "";
let stamp = "";
let saving = Promise.resolve(true);

export function load(view: FileView | null) {
  text = view?.text ?? "";
  stamp = view?.stamp ?? "";
  batch(() => {
    loaded.value = view;
    lineToShow.value = null;
    savedRevision.value = ++revision.value;
  });
}

/** What the editor holds, saved or not. */
export const currentText = () => text;

export function edit(next: string) {
  text = next;
  revision.value++;
}

export function showLine(line: number) {
  lineToShow.value = { line };
}

/** A check that stays true until another file is shown. */
export function whileHere(): () => boolean {
  const started = visit.value;
  return () => visit.value === started;
}

/** False when edits remain unsaved. Saves queue, or the second would conflict with the first. */
export function save(): Promise<boolean> {
  saving = saving.then(() => (file.value && dirty.value ? write(file.value, stamp) : true));
  return saving;
}

/** Resolves when no save is under way. */
export const savesDone = () => saving;

async function write(name: string, expectedStamp: string | null): Promise<boolean> {
  const written = revision.value;
  const saved = await attempt(backend.saveFile(name, text, expectedStamp));
  if (!saved) return false;
  if (saved.kind === "conflict") return settleConflict(name);
  stamp = saved.stamp;
  savedRevision.value = written;
  runAfterSave(name, saved.stamp);
  void inspect(name);
  return true;
}

async function settleConflict(name: string): Promise<boolean> {
  const choice = await decide(
    `${baseName(name)} changed outside Hunch`,
    "Another program saved this file while you were editing it here. The version that you do not choose will be lost.",
    [{ label: "Load theirs" }, { label: "Keep mine", tone: "primary" }],
  );
  if (choice === null) return false;
  if (choice === 1) return write(name, null);
  const theirs = await attempt(backend.openFile(name));
  if (theirs) reload(theirs);
  return theirs !== null;
}

export function reload(view: FileView) {
  load(view);
  void inspect(view.file);
}

export async function reloadIfChanged() {
  if (!file.value || dirty.value) return;
  const before = revision.value;
  const view = await attempt(backend.openFile(file.value));
  if (!view || revision.value !== before) return;
  if (view.text === text) stamp = view.stamp;
  else reload(view);
}

/** Queues behind the saves, so that Hunch's own is known by its stamp. */
export function followDisk(): Promise<boolean> {
  saving = saving.then(async () => {
    if (file.value) await takeFromDisk(file.value);
    return !dirty.value;
  });
  return saving;
}

async function takeFromDisk(name: string) {
  const here = whileHere();
  try {
    const view = await backend.openFile(name);
    if (!here() || view.stamp === stamp) return;
    if (view.text === text) {
      stamp = view.stamp;
      savedRevision.value = revision.value;
    } else if (dirty.value) await settleConflict(name);
    else reload(view);
  } catch (reason) {
    if (here()) error.value = messageOf(reason);
  }
}
