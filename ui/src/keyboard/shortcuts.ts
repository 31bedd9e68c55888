// The keys that work anywhere in the window. The sheet on F1 lists them.
import type { Mode } from "../bindings";
import { focusRequests } from "../state/belief";
import { runAll } from "../state/board";
import { running, runProgram } from "../state/console";
import { coursesOpen } from "../state/courses";
import { file, focusEditor, save, shown } from "../state/document";
import { exportWork } from "../state/export";
import { naming } from "../state/file-steps";
import { helpOpen } from "../state/help";
import { inspection } from "../state/inspection";
import { busy, cancelJobs, job } from "../state/job";
import { announce } from "../state/messages";
import { closeTab, pick, stepTab, switchMode } from "../state/navigation";
import { planning, stopPlanning } from "../state/plan";
import { project } from "../state/project";
import { openSettings } from "../state/settings";
import { setZoom, stepZoom } from "../state/zoom";
import { MODE_LABELS, MODES } from "../text/modes";
import { stepPane } from "./panes";

type Actions = Record<string, (() => unknown) | undefined>;

const EVEN_IN_A_DIALOG: Actions = {
  "Ctrl++": () => stepZoom(1),
  "Ctrl+=": () => stepZoom(1),
  "Ctrl+-": () => stepZoom(-1),
  "Ctrl+0": () => setZoom(100),
  F1: () => (helpOpen.value = !helpOpen.value),
};

const ON_ANY_SCREEN: Actions = {
  F6: () => stepPane(1),
  "Shift+F6": () => stepPane(-1),
  "Ctrl+s": save,
  "Ctrl+o": () => pick(true),
  "Ctrl+n": () => (naming.value = { kind: "project" }),
  "Ctrl+,": openSettings,
};

const IN_A_PROJECT: Actions = {
  "Ctrl+n": () => (naming.value = { kind: "file" }),
  F2: () => shown.value && (naming.value = { kind: "rename", file: shown.value }),
  "Ctrl+w": () => shown.value && closeTab(shown.value).then(focusEditor),
  "Ctrl+tab": () => stepTab(1).then(focusEditor),
  "Ctrl+pagedown": () => stepTab(1).then(focusEditor),
  "Ctrl+Shift+tab": () => stepTab(-1).then(focusEditor),
  "Ctrl+pageup": () => stepTab(-1).then(focusEditor),
};

const WITH_A_FILE: Actions = {
  "Ctrl+l": () => focusRequests.value++,
  "Ctrl+r": () => busy.value || runAll(),
  "Ctrl+e": exportWork,
  F5: () => inspection.value?.runnable && !running.value && runProgram(),
  ...Object.fromEntries(MODES.map((mode, index) => [`Ctrl+${index + 1}`, () => goTo(mode)])),
};

/** The keys with which a web view reloads its page. */
const RELOADS = /^(Ctrl\+r|(Ctrl\+|Shift\+)?(F5|BrowserRefresh))$/i;

function goTo(mode: Mode) {
  switchMode(mode);
  announce(`${MODE_LABELS[mode]} mode`);
}

function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return shiftKey ? `Shift+${key}` : key;
  if (code === "Tab" && shiftKey) return "Ctrl+Shift+tab";
  // On a French keyboard, the digits need Shift.
  const digit = /^[-+=]$/.test(key) ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  return `Ctrl+${digit ?? key.toLowerCase()}`;
}

function actionFor(chord: string) {
  if (document.querySelector("dialog[open]")) return EVEN_IN_A_DIALOG[chord];
  if (chord === "Escape") return job.value ? cancelJobs : planning.value ? stopPlanning : undefined;
  const working = project.value !== null && !coursesOpen.value;
  return (
    (working && file.value !== null ? WITH_A_FILE[chord] : undefined) ??
    (working ? IN_A_PROJECT[chord] : undefined) ??
    ON_ANY_SCREEN[chord] ??
    EVEN_IN_A_DIALOG[chord]
  );
}

function handleKey(event: KeyboardEvent) {
  // Windows reports AltGr, which types braces on many keyboards, as Ctrl with Alt.
  if (event.defaultPrevented || event.altKey) return;
  const action = actionFor(chordOf(event));
  if (action || RELOADS.test(chordOf(event))) event.preventDefault();
  action?.();
}

export const listenToShortcuts = () => window.addEventListener("keydown", handleKey);
