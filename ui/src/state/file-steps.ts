// Making, renaming and deleting files, and taking that back.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { FileStep, StepTaken } from "../bindings";
import { moveEditor } from "../editor/memory";
import { languageOf } from "../text/languages";
import {
  betweenSaves,
  currentText,
  file,
  focusEditor,
  save,
  shown,
  showLine,
  sitting,
} from "./document";
import { moveDrafts } from "./drafts";
import { cancelJobs } from "./job";
import { language } from "./language";
import { announce, attempt } from "./messages";
import { refreshFiles } from "./listing";
import { showAfresh, switchLanguage } from "./navigation";
import { files, pathOf, project } from "./project";
import { besideTab, keepTabs, tabs } from "./tabs";

export type Naming = { kind: "project" } | { kind: "file" } | { kind: "rename"; file: string };

export const naming = signal<Naming | null>(null);
/** The latest last. */
export const undoable = signal<StepTaken[]>([]);
/** What was just done, while that is worth showing. */
export const lastStep = signal<StepTaken | null>(null);

project.subscribe(() => (undoable.value = []));
sitting.subscribe(() => (lastStep.value = null));

let isTaking = false;

/** Null if it was not tried. Rejects with Hunch's message, which belongs beside the name that was typed. */
async function take(call: () => Promise<StepTaken>): Promise<StepTaken | null> {
  if (isTaking) return null;
  isTaking = true;
  try {
    if (!(await save())) return null;
    cancelJobs();
    // The watcher would otherwise look for the open file under the name that it has just lost.
    const taken = await betweenSaves(async () => {
      const result = await call();
      await follow(result.step);
      return result;
    });
    await refreshFiles();
    announce(`${taken.summary} ${taken.warning ?? ""}`.trim());
    return taken;
  } finally {
    isTaking = false;
  }
}

async function follow(step: FileStep) {
  const open = [file.value, shown.value];
  if (step.kind === "created") return showAfresh([file.value, step.file]);
  if (step.kind === "renamed") {
    const moved = (name: string) => (name === step.from ? step.to : name);
    moveEditor(pathOf(step.from), pathOf(step.to));
    moveDrafts(step.from, step.to);
    tabs.value = [...new Set(tabs.value.map(moved))];
    // A file that uses the class has changed too.
    return showAfresh(open.map((name) => name && moved(name)));
  }
  const next = shown.value === step.file ? besideTab(step.file) : shown.value;
  keepTabs((name) => name !== step.file);
  if (!open.includes(step.file)) return;
  const other = files.value.find((name) => name !== step.file) ?? null;
  return showAfresh([file.value === step.file ? other : file.value, next ?? null]);
}

async function takeUndoably(call: () => Promise<StepTaken>) {
  const taken = await take(call);
  if (!taken) return false;
  undoable.value = [...undoable.value, taken];
  lastStep.value = taken.step.kind === "created" ? null : taken;
  return true;
}

export async function createFile(name: string) {
  // The first file of code settles the project's language.
  const meant = languageOf(name);
  if (meant && meant !== language.value && files.value.length === 0) await switchLanguage(meant);
  if (!(await takeUndoably(() => backend.createFile(name)))) return;
  // The last empty line of a new class is its body.
  if (shown.value === file.value) showLine(currentText().trimEnd().split("\n").lastIndexOf("") + 1);
  focusEditor();
}

export async function renameFile(from: string, to: string) {
  if (await takeUndoably(() => backend.renameFile(from, to))) focusEditor();
}

export const deleteFile = (name: string) => attempt(takeUndoably(() => backend.deleteFile(name)));

export async function undoFileStep() {
  const last = undoable.value.at(-1);
  const taken = last && (await attempt(take(() => backend.undoFileStep(last.step))));
  if (!taken) return;
  undoable.value = undoable.value.slice(0, -1);
  lastStep.value = taken;
}
