// The file in the editor, and keeping it in step with the disk.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { FileView } from "../bindings";
import { baseName } from "../text/format";
import { runAfterSave } from "./changes";
import { decide } from "./dialog";
import { draftOf, dropDraft, keepDraft } from "./drafts";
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

/** The editor holds text that an earlier window never saved. */
export const recovered = signal(false);

let text = "";
let stamp = "";
let saving = Promise.resolve(true);

export function load(view: FileView | null) {
  text = view?.text ?? "";
  stamp = view?.stamp ?? "";
  batch(() => {
    loaded.value = view;
    lineToShow.value = null;
    recovered.value = false;
    savedRevision.value = ++revision.value;
  });
}

/** Puts back what was unsaved when Hunch last ended. Its old stamp makes a file that has changed since a conflict. */
export function recoverDraft() {
  const draft = file.value ? draftOf(file.value, "code") : undefined;
  if (draft?.text == null) return;
  if (draft.text === text) noteDraft();
  else {
    stamp = draft.stamp ?? stamp;
    recovered.value = true;
    edit(draft.text);
  }
}

function noteDraft() {
  if (!file.value) return;
  if (dirty.value) keepDraft(file.value, "code", text, stamp);
  else {
    recovered.value = false;
    dropDraft(file.value, "code");
  }
}

/** What the editor holds, saved or not. */
export const currentText = () => text;

export function edit(next: string) {
  text = next;
  revision.value++;
  noteDraft();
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
  noteDraft();
  runAfterSave(name, saved.stamp);
  void inspect(name);
  return true;
}

async function settleConflict(name: string): Promise<boolean> {
  const choice = await decide(
    `${baseName(name)} changed outside Hunch`,
    "Another program saved this file while you were editing it here. The version that you do not choose stays in the file’s history.",
    [{ label: "Load theirs" }, { label: "Keep mine", tone: "primary" }],
  );
  if (choice === null) return false;
  return choice === 1 ? write(name, null) : discardEdits();
}

/** Goes back to the file on disk. Undo still has the edits, even when the history could not take them. */
export async function discardEdits(intoHistory = true): Promise<boolean> {
  const name = file.value;
  if (!name) return true;
  const here = whileHere();
  const onDisk = await attempt(backend.openFile(name));
  if (onDisk && intoHistory) await attempt(backend.keepUnsaved(name, text));
  if (onDisk && here()) reload(onDisk);
  return onDisk !== null;
}

export function reload(view: FileView) {
  load(view);
  noteDraft();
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
      noteDraft();
    } else if (dirty.value) await settleConflict(name);
    else reload(view);
  } catch (reason) {
    if (here()) error.value = messageOf(reason);
  }
}
