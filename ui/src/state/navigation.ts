// Moving between projects, files and modes. Edits are saved before anything is left behind.
import { batch } from "@preact/signals";
import { backend } from "../backend";
import type { FileView, Opened } from "../bindings";
import { assignment, loadAssignment, showAssignment } from "./assignment";
import { asked } from "./belief";
import { loadBoard, resetBoard } from "./board";
import { args, closeConsole } from "./console";
import { coursesOpen, openCourses } from "./courses";
import { file, load, reloadIfChanged, save, showLine, visit } from "./document";
import { discover, gameIsStale, resetGame, searched } from "./game";
import { resetHunt } from "./hunt";
import { inspect, resetInspection } from "./inspection";
import { cancelJobs, job } from "./job";
import { attempt, error } from "./messages";
import { files, mode, opening, project, startup, type Mode } from "./project";

let latestRequest = 0;

export async function start() {
  // The first call is refused when the command line named something that cannot be opened.
  const result = (await attempt(backend.startup())) ?? (await attempt(backend.startup()));
  if (result?.opened) await showProject(result.opened);
  if (result?.pack) await openCourses(result.pack);
  startup.value = result ?? { opened: null, samples: [], problem: null, pack: null };
}

function showFile(view: FileView | null) {
  closeConsole();
  cancelJobs();
  batch(() => {
    visit.value++;
    load(view);
    resetInspection();
    resetBoard();
    resetGame();
    resetHunt();
    asked.value = null;
    error.value = null;
    args.value = "";
  });
  if (!view) return;
  void loadBoard();
  void inspect(view.file);
  if (mode.value === "discover") void discover();
}

async function showProject(opened: Opened) {
  latestRequest++;
  const first = opened.selected ?? opened.files[0];
  error.value = null;
  const view = first === undefined ? null : await attempt(backend.openFile(first));
  const exercise = await attempt(backend.assignment());
  const refusal = error.peek();
  batch(() => {
    project.value = opened;
    files.value = opened.files;
    mode.value = "test";
    showFile(view);
    coursesOpen.value = false;
    error.value = refusal;
    showAssignment(exercise);
  });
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

export async function closeProject() {
  if (!(await save())) return;
  latestRequest++;
  showFile(null);
  project.value = null;
  assignment.value = null;
  coursesOpen.value = false;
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
    const view = await attempt(backend.openFile(name));
    // Saving comes last, to include whatever was typed while the file was being read.
    if (!view || !(await save()) || mine !== latestRequest) return;
    showFile(view);
  }
  if (line !== undefined) showLine(line);
}

/** Rejects with the engine's message, which belongs beside the name that was typed. */
async function changeFiles(call: () => Promise<FileView>) {
  if (!(await save())) return;
  showFile(await call());
  await refreshFiles();
}

export const createFile = (name: string) => changeFiles(() => backend.createFile(name));
export const renameFile = (from: string, to: string) =>
  changeFiles(() => backend.renameFile(from, to));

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
  mode.value = next;
  asked.value = null;
  error.value = null;
  if (next === "discover" && (!searched.value || gameIsStale.value)) void discover();
}
