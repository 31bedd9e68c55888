// Run on save: the project's tests, those most likely to notice the change first.
import { batch, signal } from "@preact/signals";
import { backend } from "../backend";
import type { ChangeEvent, ChangeResult } from "../bindings";
import { withStorage } from "../storage";
import { fixHeadline, headlineOf, isNewFailure } from "../text/breakage";
import { isCode } from "./language";
import { announce, attempt, messageOf } from "./messages";
import { project } from "./project";

const KEY = "hunch.runOnSave";
/** A suite of thousands must not redraw the window for each test. */
const REDRAW_MS = 100;

export type Run = {
  state: "running" | "done" | "stopped";
  stage: string;
  /** Zero until the project is known to have tests. */
  total: number;
  /** By its first event, the run has learnt from the cards what failed before the change. */
  hasReadCards?: boolean;
  results: ChangeResult[];
  notices: string[];
  problem: string | null;
};

export const runOnSave = signal(true);
export const changeRun = signal<Run | null>(null);
/** Counts the changes to the project that have started a run. */
export const changesSeen = signal(0);

let latest = 0;
/** The stamp of each file that Hunch last saved, since the watcher reports those saves too. */
const ownSaves = new Map<string, string>();

export function recallRunOnSave() {
  withStorage((storage) => (runOnSave.value = storage.getItem(KEY) !== "off"));
}

export function setRunOnSave(on: boolean) {
  runOnSave.value = on;
  withStorage((storage) => (on ? storage.removeItem(KEY) : storage.setItem(KEY, "off")));
  if (!on) dismissRun();
}

export const stopRun = () => attempt(backend.stopChanged());

export function dismissRun() {
  latest++;
  if (changeRun.value?.state === "running") void stopRun();
  changeRun.value = null;
}

export function resetChanges() {
  dismissRun();
  ownSaves.clear();
}

export function runAfterSave(file: string, stamp: string) {
  ownSaves.set(file, stamp);
  if (isCode(file)) void run();
}

export async function runAfterDiskChange(files: string[], savesDone: Promise<unknown>) {
  if (!runOnSave.value) return;
  const changedIn = project.value;
  // The watcher can be quicker than the reply to a save.
  await savesDone;
  const own = await Promise.all(files.filter(isCode).map(isOwnSave));
  if (own.includes(false) && project.value === changedIn) await run();
}

/** At once, or the next save of code would be blamed for what the data broke. */
export const runAfterDataChange = () => run();

async function isOwnSave(file: string): Promise<boolean> {
  if (!ownSaves.has(file)) return false;
  const view = await backend.openFile(file).catch(() => null);
  if (view && view.stamp === ownSaves.get(file)) return true;
  ownSaves.delete(file);
  return false;
}

async function run() {
  if (!runOnSave.value) return;
  const mine = ++latest;
  const current: Run = {
    state: "running",
    stage: "Getting ready",
    total: changeRun.value?.total ?? 0,
    results: [],
    notices: [],
    problem: null,
  };
  let redraw: ReturnType<typeof setTimeout> | undefined;
  let broken = false;

  const show = () => {
    clearTimeout(redraw);
    redraw = undefined;
    if (mine === latest) changeRun.value = { ...current, results: [...current.results] };
  };

  const receive = (event: ChangeEvent) => {
    if (mine !== latest || current.state !== "running") return;
    current.hasReadCards = true;
    if (event.kind === "stage") current.stage = event.text;
    else if (event.kind === "ranked") current.total = event.total;
    else current.results.push(event.result);
    if (event.kind === "result" && !broken && isNewFailure(event.result)) {
      broken = true;
      announce(headlineOf(event.result));
      show();
    } else redraw ??= setTimeout(show, REDRAW_MS);
  };

  batch(() => {
    show();
    changesSeen.value++;
  });
  try {
    const reply = await backend.runChanged(receive);
    current.state = reply.kind === "cancelled" ? "stopped" : "done";
    if (reply.kind === "done") {
      current.results = reply.value.tests;
      current.total = reply.value.tests.length;
      current.notices = reply.value.notices;
      if (mine === latest && current.total > 0 && !current.results.some(isNewFailure)) {
        announce(fixHeadline(current.results) ?? "This change broke no test.");
      }
    } else if (reply.kind !== "cancelled") {
      // The list of compile problems already says what is wrong.
      current.results = [];
      current.total = 0;
    }
  } catch (reason) {
    current.state = "stopped";
    current.problem = messageOf(reason);
  }
  show();
}
