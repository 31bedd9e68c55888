// Moving between projects, files and modes. Edits are saved before anything is left behind.
import { batch } from "@preact/signals";
import { backend } from "../backend";
import type { FileView, Mode, Opened, Recent, Startup } from "../bindings";
import { languageNamed, languageOf, type Language } from "../text/languages";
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
  shown,
  visit,
} from "./document";
import { adoptDrafts, flushDrafts } from "./drafts";
import { recallAttempt } from "./exam";
import { exported } from "./export";
import { discover, gameIsStale, resetGame, searched } from "./game";
import { resetHunt } from "./hunt";
import { inspect, resetInspection } from "./inspection";
import { cancelJobs, job } from "./job";
import { isCode, language, setLanguage } from "./language";
import { refreshFiles } from "./listing";
import { announce, attempt, error, messageOf } from "./messages";
import { loadModels } from "./models";
import { loadPlan, recallSheet, resetPlan } from "./plan";
import { resetPolish } from "./polish";
import { dataFiles, files, forgotten, mode, opening, project, startup } from "./project";
import { rememberProject, unreachable } from "./recents";
import { addTab, besideTab, keepTabs, tabs } from "./tabs";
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
  void recallAttempt();
  if (result?.notice) announce(result.notice);
  // The offer to download it needs its name and size.
  if (result?.missing) await loadModels();
}

/** The bookmark is read before the file is shown, or the wrong mode would flash by. */
const withBookmark = async (view: FileView) => ({ view, ...(await readBookmark(view.file)) });

type Found = Awaited<ReturnType<typeof withBookmark>>;

async function find(name: string): Promise<Found> {
  const view = await backend.openFile(name);
  return isCode(name) ? withBookmark(view) : { view, bookmark: null, problem: null };
}

/** A data file takes over only the editor, so that the cards and the console show what it changes. */
function show(found: Found) {
  addTab(found.view.file);
  if (isCode(found.view.file)) showFile(found);
  else {
    batch(() => {
      load(found.view);
      error.value = null;
      recoverDraft();
    });
  }
  remember();
}

function showFile(found: Found | null) {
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
  setLanguage(languageNamed(opened.language));
  const drafts = (await attempt(backend.drafts())) ?? [];
  // Unsaved work comes first, or the student might never learn that it is there.
  const wanted = opened.selected === null ? opened.files : [opened.selected, ...opened.files];
  const isUnsaved = (name: string) => drafts.some((it) => it.file === name && it.field === "code");
  const first = wanted.find(isUnsaved) ?? wanted[0];
  const found = first === undefined ? null : await attempt(find(first));
  const exercise = await attempt(backend.assignment());
  const refusal = error.peek();
  batch(() => {
    project.value = opened;
    forgotten.value = null;
    files.value = opened.files;
    dataFiles.value = [];
    tabs.value = found ? [found.view.file] : [];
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
  void refreshFiles();
  const data = drafts.find((it) => it.field === "code" && !isCode(it.file));
  if (data && !recovered.value) await openFile(data.file);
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

/** Rejects with Hunch's message, which belongs beside the name that was typed. */
export async function createProject(place: string, name: string) {
  if (await save())
    await showProject(await backend.createProject(place, name, language.peek().name));
}

export const pick = (folder: boolean) =>
  openProject(() => backend.pick(folder, language.peek().name));
export const openPath = (path: string) =>
  openProject(() => backend.openPath(path, language.peek().name));
/** The open folder again, for its code in another language. */
export const switchLanguage = ({ name }: Language) =>
  openProject(() => backend.openIn(project.peek()?.root ?? "", name));
export const openSample = (id: string) => openProject(() => backend.openSample(id));

export const openRecent = ({ root, file: last }: Recent) =>
  openProject(async () => {
    unreachable.value = null;
    try {
      const used = languageOf(last);
      const opened = await (used
        ? backend.openIn(root, used.name)
        : backend.openPath(root, language.peek().name));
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

export async function openFile(name: string, line?: number, column?: number) {
  const mine = ++latestRequest;
  if (name !== shown.value) {
    const found = await attempt(find(name));
    // Saving comes last, to include whatever was typed while the file was being read.
    if (!found || !(await save()) || mine !== latestRequest) return;
    show(found);
  }
  if (line !== undefined) showLine(line, column);
}

/** Reads these files again and shows the last, with no save. A data file keeps the code before it. */
export async function showAfresh(names: (string | null)[]) {
  latestRequest++;
  const wanted = names.filter((name) => name !== null);
  const [code, last] = [wanted.filter(isCode).at(-1), wanted.at(-1)];
  const reading = [...new Set([code, last])].filter((name) => name !== undefined);
  const found = await attempt(Promise.all(reading.map(find)));
  const refusal = found ? null : error.peek();
  batch(() => {
    showFile(null);
    found?.forEach(show);
    error.value ??= refusal;
  });
}

export async function stepTab(step: -1 | 1) {
  const at = tabs.value.indexOf(shown.value ?? "");
  const next = tabs.value.at((at + step) % tabs.value.length);
  if (next !== undefined) await openFile(next);
}

export async function closeTab(name: string) {
  if (name === shown.value) {
    const next = besideTab(name);
    if (next !== undefined) await openFile(next);
    else if (await save()) showFile(null);
  }
  if (name !== shown.value) keepTabs((tab) => tab !== name);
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
