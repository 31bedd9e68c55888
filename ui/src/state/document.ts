// The file in the editor, and keeping it in step with the disk.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Conflict, FileView } from "../bindings";
import { baseName } from "../text/format";
import { runAfterSave } from "./changes";
import { decide, type Option } from "./dialog";
import { draftOf, dropDraft, keepDraft } from "./drafts";
import { inspect } from "./inspection";
import { isCode } from "./language";
import { announce, attempt, error, messageOf } from "./messages";

/** The file as it was last read. Saving leaves this alone, so the editor keeps its state. */
export const loaded = signal<FileView | null>(null);
export const shown = computed(() => loaded.value?.file ?? null);
/** The code that the cards are about. While a data file is shown, it is the code from before. */
export const file = signal<string | null>(null);
export const showingData = computed(() => shown.value !== file.value);

/** Results carry the revision of the code that they are about, which is how stale coverage is recognised. */
export const revision = signal(0);
export const savedRevision = signal(0);
/** Of code and data alike. */
const edits = signal(0);
const savedEdits = signal(0);
export const dirty = computed(() => edits.value !== savedEdits.value);

/** Counts source files shown, so that a late reply about an earlier one can be dropped. */
export const visit = signal(0);
/** Changes whenever the editor is given another file. */
export const sitting = computed(() => `${visit.value} ${shown.value}`);
export const lineToShow = signal<{ line: number; column?: number } | null>(null);
export const editorWanted = signal(false);

/** The editor holds text that an earlier window never saved. */
export const recovered = signal(false);
/** The lines at which the unsaved text holds both another program's version and the student's. */
export const overlaps = signal<number[]>([]);

let text = "";
let stamp = "";
/** The text that had that stamp, if it is known. */
let base: string | null = null;
let saving = Promise.resolve(true);

export function load(view: FileView | null) {
  base = text = view?.text ?? "";
  stamp = view?.stamp ?? "";
  batch(() => {
    loaded.value = view;
    lineToShow.value = null;
    recovered.value = false;
    overlaps.value = [];
    savedEdits.value = ++edits.value;
    if (view && !isCode(view.file)) return;
    file.value = view?.file ?? null;
    savedRevision.value = ++revision.value;
  });
}

/** Puts back what was unsaved when Hunch last ended. Its old stamp makes a file that has changed since a conflict. */
export function recoverDraft() {
  const draft = shown.value ? draftOf(shown.value, "code") : undefined;
  if (draft?.text == null) return;
  if (draft.text === text) noteDraft();
  else if (!loaded.value?.refusal) {
    if (draft.stamp !== null && draft.stamp !== stamp) base = null;
    stamp = draft.stamp ?? stamp;
    recovered.value = true;
    edit(draft.text);
  }
}

function noteDraft() {
  if (!shown.value) return;
  if (dirty.value) keepDraft(shown.value, "code", text, stamp);
  else {
    recovered.value = false;
    overlaps.value = [];
    dropDraft(shown.value, "code");
  }
}

/** What the editor holds, saved or not. */
export const currentText = () => text;

export function edit(next: string) {
  text = next;
  batch(() => {
    edits.value++;
    if (!showingData.value) revision.value++;
  });
  noteDraft();
}

/** Notes that the text as it is now has reached the disk, when what it gives is called. */
function onceSaved() {
  const then = { text, edits: edits.value, revision: revision.value };
  return (newStamp: string) => {
    [base, stamp] = [then.text, newStamp];
    batch(() => {
      savedEdits.value = then.edits;
      savedRevision.value = then.revision;
    });
    noteDraft();
  };
}

export function showLine(line: number, column?: number) {
  lineToShow.value = { line, column };
}

export function focusEditor() {
  editorWanted.value = loaded.value !== null && !loaded.value.refusal;
}

/** A check that stays true until another source file is shown. */
export function whileHere(): () => boolean {
  const started = visit.value;
  return () => visit.value === started;
}

/** The same for the file in the editor, which may be data. */
export function whileShown(): () => boolean {
  const started = sitting.value;
  return () => sitting.value === started;
}

/** False when edits remain unsaved. Saves queue, or the second would conflict with the first. */
export function save(): Promise<boolean> {
  saving = saving.then(() => (shown.value && dirty.value ? write(shown.value, stamp) : true));
  return saving;
}

/** `work` must not wait for a save. */
export function betweenSaves<V>(work: () => Promise<V>): Promise<V> {
  const result = saving.then(work);
  saving = result.catch(() => null).then(() => !dirty.value);
  return result;
}

/** Resolves when no save is under way. */
export const savesDone = () => saving;

async function write(name: string, expectedStamp: string | null): Promise<boolean> {
  const markSaved = onceSaved();
  const saved = await attempt(backend.saveFile(name, text, expectedStamp));
  if (!saved) return false;
  if (saved.kind === "conflict") return settleConflict(name);
  markSaved(saved.stamp);
  runAfterSave(name, saved.stamp);
  if (isCode(name)) void inspect(name);
  return true;
}

async function settleConflict(name: string): Promise<boolean> {
  const compared = text;
  // A file that has gone, or is no longer text, leaves nothing to compare.
  const conflict = await backend.conflict(name, base, compared).catch(() => null);
  if (text !== compared) return settleConflict(name);
  const options: Option[] = [
    { label: "Load theirs" },
    { label: "Keep mine", tone: conflict ? undefined : "primary" },
  ];
  const choice = await decide(
    `${baseName(name)} changed outside Hunch`,
    "Another program saved this file while you were editing it here. Whatever you choose, both versions stay in the file’s history.",
    conflict ? [...options, { label: "Keep both", tone: "primary" }] : options,
    conflict,
  );
  if (choice === null) return false;
  if (conflict && choice === 2) return keepBoth(name, conflict);
  return choice === 1 ? write(name, null) : discardEdits();
}

/** Where both changed the same lines, the result is left unsaved for the student to look over. */
async function keepBoth(name: string, { theirs, both }: Conflict): Promise<boolean> {
  await attempt(backend.keepUnsaved(name, text));
  batch(() => {
    load(theirs);
    edit(both.text);
    overlaps.value = both.overlaps;
  });
  const [first] = both.overlaps;
  if (first === undefined) return write(name, stamp);
  if (!showingData.value) showLine(first);
  announce(`You both changed line ${first}. Look it over, then save.`);
  return false;
}

/** Goes back to the file on disk. Undo still has the edits, even when the history could not take them. */
export async function discardEdits(intoHistory = true): Promise<boolean> {
  const name = shown.value;
  if (!name) return true;
  const here = whileShown();
  const onDisk = await attempt(backend.openFile(name));
  if (onDisk && intoHistory) await attempt(backend.keepUnsaved(name, text));
  if (onDisk && here()) reload(onDisk);
  return onDisk !== null;
}

export function reload(view: FileView) {
  load(view);
  noteDraft();
  if (isCode(view.file)) void inspect(view.file);
}

export async function reloadIfChanged() {
  if (!shown.value || dirty.value) return;
  const before = edits.value;
  const view = await attempt(backend.openFile(shown.value));
  if (!view || edits.value !== before) return;
  if (view.text === text && view.refusal === loaded.value?.refusal) stamp = view.stamp;
  else reload(view);
}

/** Queues behind the saves, so that Hunch's own is known by its stamp. */
export function followDisk(): Promise<boolean> {
  saving = saving.then(async () => {
    if (shown.value) await takeFromDisk(shown.value);
    return !dirty.value;
  });
  return saving;
}

async function takeFromDisk(name: string) {
  const here = whileShown();
  try {
    const view = await backend.openFile(name);
    if (!here() || view.stamp === stamp) return;
    if (view.text === text && view.refusal === loaded.value?.refusal) onceSaved()(view.stamp);
    else if (dirty.value) await settleConflict(name);
    else reload(view);
  } catch (reason) {
    if (here()) error.value = messageOf(reason);
  }
}
