// Moving between projects, files and modes. Edits are saved before anything is left behind.
import { batch } from "@preact/signals";
import { backend } from "../backend";
import type { FileView, Mode, Opened, Recent, Startup } from "../bindings";
import { moveEditor } from "../editor/memory";
import { assignment, loadAssignment, showAssignment } from "./assignment";
import { asked, recallBelief, resetHistory } from "./belief";
import { justRemoved, loadBoard, resetBoard, selectedCard } from "./board";
import { resetChanges } from "./changes";
import { args, closeConsole } from "./console";
import { coursesOpen, openCourses } from "./courses";
import { conversation, readBookmark, setMode, showBookmark } from "./bookmark";
import {
  file,
  load,
  recoverDraft,
  recovered,
  reloadIfChanged,
  save,
  showLine,
  visit,
} from "./document";
import { adoptDrafts, flushDrafts, moveDrafts } from "./drafts";
import { exported } from "./export";
import { discover, gameIsStale, resetGame, searched } from "./game";
import { resetHunt } from "./hunt";
import { inspect, resetInspection } from "./inspection";
import { cancelJobs, job } from "./job";
import { announce, attempt, error, messageOf } from "./messages";
import { loadModels } from "./models";
import { loadPlan, recallSheet, resetPlan } from "./plan";
import { resetPolish } from "./polish";
import { files, forgotten, mode, opening, pathOf, project, startup } from "./project";
import { rememberProject, unreachable } from "./recents";
import { watchProject } from "./watch";

const BARE_START: Startup = {
  opened: null,
  samples: [],
  problem: null,
  pack: null,
  notice: null,
  missing: null,
};

let latestRequest = 0;

export async function start() {
  // The first call is refused when the command line named something that cannot be opened.
  const result = (await attempt(backend.startup())) ?? (await attempt(backend.startup()));
  if (result?.opened) await showProject(result.opened);
  if (result?.pack) await openCourses(result.pack);
  startup.value = result ?? BARE_START;
  if (result?.notice) announce(result.notice);
  // The offer to download it needs its name and size.
  if (result?.missing) await loadModels();
}

/** The bookmark is read before the file is shown, or the wrong mode would flash by. */
const withBookmark = async (view: FileView) => ({ view, ...(await readBookmark(view.file)) });

function showFile(found: Awaited<ReturnType<typeof withBookmark>> | null) {
  const view = found?.view ?? null;
  closeConsole();
  cancelJobs();
  batch(() => {
    visit.value++;
    load(view);
    resetInspection();
    resetBoard();
    resetGame();
    resetHunt();
    resetPlan();
    resetPolish();
    showBookmark(found?.bookmark ?? null);
    resetHistory(conversation.value);
    asked.value = null;
    error.value = found?.problem ?? null;
    args.value = "";
    exported.value = null;
    recoverDraft();
  });
  if (!view) return;
  void loadBoard();
  void inspect(view.file);
  prepareMode();
}

function prepareMode() {
  // A search saves first, and recovered text is the student's to save.
  if (mode.value === "discover" && !recovered.value && (!searched.value || gameIsStale.value))
    void discover();
  // Work in another mode may have changed the plan's results.
  if (mode.value === "plan") void loadPlan();
}

async function showProject(opened: Opened) {
  latestRequest++;
  resetChanges();
  error.value = null;
  await flushDrafts();
  const drafts = (await attempt(backend.drafts())) ?? [];
  // Unsaved work comes first, or the student might never learn that it is there.
  const wanted = opened.selected === null ? opened.files : [opened.selected, ...opened.files];
  const isUnsaved = (name: string) => drafts.some((it) => it.file === name && it.field === "code");
  const first = wanted.find(isUnsaved) ?? wanted[0];
  const found =
    first === undefined ? null : await attempt(backend.openFile(first).then(withBookmark));
  const exercise = await attempt(backend.assignment());
  const refusal = error.peek();
  batch(() => {
    project.value = opened;
    forgotten.value = null;
    files.value = opened.files;
    adoptDrafts(opened.root, drafts);
    showFile(found);
    recallBelief();
    recallSheet();
    coursesOpen.value = false;
    error.value ??= refusal;
    showAssignment(exercise);
  });
  remember();
  void watchProject();
}

/** Samples, which alone have suggestions, and exercises have their own ways in. */
function remember() {
  const opened = project.value;
  if (!opened || opened.suggestions.length > 0 || assignment.value) return;
  void rememberProject({ root: opened.root, name: opened.name, file: file.value });
}

export async function openProject(call: () => Promise<Opened | null>) {
  if (opening.value) return;
  opening.value = true;
  const opened = (await save()) ? await attempt(call()) : null;
  if (opened) await showProject(opened);
  opening.value = false;
}

export const pick = (folder: boolean) => openProject(() => backend.pick(folder));
export const openPath = (path: string) => openProject(() => backend.openPath(path));
export const openSample = (id: string) => openProject(() => backend.openSample(id));

export const openRecent = ({ root, file: last }: Recent) =>
  openProject(async () => {
    unreachable.value = null;
    try {
      const opened = await backend.openPath(root);
      return last !== null && opened.files.includes(last) ? { ...opened, selected: last } : opened;
    } catch (reason) {
      unreachable.value = { root, reason: messageOf(reason) };
      return null;
    }
  });

/** False when there are edits that cannot be saved. */
export async function closeProject(): Promise<boolean> {
  if (!(await save())) return false;
  await flushDrafts();
  adoptDrafts(null);
  latestRequest++;
  resetChanges();
  showFile(null);
  project.value = null;
  assignment.value = null;
  coursesOpen.value = false;
  return true;
}

export function leaveCourses() {
  if (job.value?.kind === "course") cancelJobs();
  coursesOpen.value = false;
  error.value = null;
  if (!project.value) return;
  // Finishing an attempt or removing a pack changes the hints and the reference checks.
  void loadAssignment();
  void loadBoard();
}

export async function openFile(name: string, line?: number) {
  const mine = ++latestRequest;
  if (name !== file.value) {
    const found = await attempt(backend.openFile(name).then(withBookmark));
    // Saving comes last, to include whatever was typed while the file was being read.
    if (!found || !(await save()) || mine !== latestRequest) return;
    showFile(found);
    remember();
  }
  if (line !== undefined) showLine(line);
}

/** Rejects with the engine's message, which belongs beside the name that was typed. */
async function changeFiles(call: () => Promise<FileView>) {
  if (!(await save())) return;
  showFile(await call().then(withBookmark));
  remember();
  await refreshFiles();
}

export const createFile = (name: string) => changeFiles(() => backend.createFile(name));
export const renameFile = (from: string, to: string) =>
  changeFiles(async () => {
    const view = await backend.renameFile(from, to);
    moveEditor(pathOf(from), pathOf(view.file));
    moveDrafts(from, view.file);
    return view;
  });

export async function refreshFiles() {
  const listedFor = project.value;
  const listed = await attempt(backend.listFiles());
  if (listed && project.value === listedFor) files.value = listed;
}

export async function refreshFromDisk() {
  // Closing the picker focuses the window just as the engine moves to another project.
  if (project.value && !opening.value) await Promise.all([refreshFiles(), reloadIfChanged()]);
}

export function switchMode(next: Mode) {
  if (next === mode.value) return;
  if (mode.value !== "test" && job.value?.kind !== "console") cancelJobs();
  batch(() => {
    setMode(next);
    selectedCard.value = null;
    justRemoved.value = false;
    asked.value = null;
    error.value = null;
  });
  prepareMode();
}
