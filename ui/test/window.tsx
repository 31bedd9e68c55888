// The whole page over a scripted engine.
import { EditorView } from "@codemirror/view";
import { mockIPC } from "@tauri-apps/api/mocks";
import { render } from "preact";
import { expect, vi } from "vitest";
import type { Recent, Startup } from "../src/bindings";
import { App } from "../src/components/shell/App";
import { forgetEditors } from "../src/editor/memory";
import { draft } from "../src/state/belief";
import { coursesOpen } from "../src/state/courses";
import { load } from "../src/state/document";
import { adoptDrafts, flushDrafts } from "../src/state/drafts";
import { naming } from "../src/state/file-steps";
import { farewell } from "../src/state/forget";
import { helpOpen } from "../src/state/help";
import { historyOpen } from "../src/state/history";
import { libraryOpen } from "../src/state/library";
import { modelsOpen } from "../src/state/models";
import { start } from "../src/state/navigation";
import { project } from "../src/state/project";
import { recents } from "../src/state/recents";
import { settingsOpen } from "../src/state/settings";
import { board, done, fileView } from "./fixtures";

type Args = Record<string, unknown>;
export type Script = Record<string, (args: Args) => unknown>;

export const started = (changes: Partial<Startup> = {}): Startup => ({
  opened: {
    root: "/p",
    name: "p",
    language: "Java",
    others: [],
    layout: "Loose files",
    files: ["A.java", "B.java"],
    selected: "A.java",
    suggestions: [],
  },
  samples: [],
  problem: null,
  pack: null,
  notice: null,
  missing: null,
  ...changes,
});

const usual: Script = {
  startup: () => started(),
  open_file: ({ file }) => fileView(file as string),
  list_files: () => ["A.java", "B.java"],
  list_data: () => [],
  save_file: () => ({ kind: "saved", stamp: "second" }),
  inspect: () => ({ problems: [], runnable: true, members: [] }),
  board: () => board(),
  run_changed: () => done({ tests: [], changed: [], notices: [] }),
  change_recents: ({ add, remove }) => {
    const gone = [...(remove as string[]), ...(add as Recent[]).map(({ root }) => root)];
    return [...(add as Recent[]), ...recents.value.filter(({ root }) => !gone.includes(root))];
  },
  bookmark: () => ({ mode: "test", conversation: [] }),
};

export const settle = () => new Promise((resolve) => setTimeout(resolve, 10));

/** Returns the arguments of each call so far to a command. */
export async function openWindow(script: Script = {}) {
  adoptDrafts(null);
  await flushDrafts();
  const calls: [string, Args][] = [];
  mockIPC((command, args) => {
    calls.push([command, args as Args]);
    return (script[command] ?? usual[command])?.(args as Args) ?? null;
  });
  render(null, document.body);
  load(null);
  forgetEditors();
  farewell.value = null;
  naming.value = null;
  project.value = null;
  for (const open of [coursesOpen, helpOpen, historyOpen, libraryOpen, modelsOpen, settingsOpen])
    open.value = false;
  draft.value = "";
  await start();
  render(<App />, document.body);
  await settle();
  return (command: string) => calls.filter(([name]) => name === command).map(([, args]) => args);
}

export const all = (id: string) => [
  ...document.querySelectorAll<HTMLElement>(`[data-testid="${id}"]`),
];

export function one(id: string, index = 0): HTMLElement {
  const element = all(id)[index];
  if (!element) throw new Error(`no ${id} on the page`);
  return element;
}

export const shows = (id: string, text: string) =>
  vi.waitFor(() => expect(one(id).textContent).toContain(text), 5000);

export const valueIn = (id: string) => (one(id) as HTMLInputElement).value;

export async function click(id: string, index = 0) {
  one(id, index).click();
  await settle();
}

export const press = (id: string, key: string) => pressOn(one(id), { key });

/** Presses a key wherever the keyboard is. */
export const hit = (key: string, modifiers: KeyboardEventInit = {}) =>
  pressOn(document.activeElement ?? document.body, { key, ...modifiers });

async function pressOn(target: Element, key: KeyboardEventInit) {
  target.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
  await settle();
}

export async function fill(id: string, text: string) {
  const input = one(id) as HTMLInputElement;
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await settle();
}

export async function enter(id: string, text: string) {
  const input = one(id);
  await fill(id, text);
  if (input instanceof HTMLInputElement && input.form) input.form.requestSubmit();
  else await press(id, "Enter");
  await settle();
}

export async function typeCode(insert: string) {
  EditorView.findFromDOM(one("editor"))?.dispatch({ changes: { from: 0, insert } });
  await settle();
}

export async function selectCode(anchor: number, head: number) {
  EditorView.findFromDOM(one("editor"))?.dispatch({ selection: { anchor, head } });
  await settle();
}

export const emit = (channel: unknown, event: unknown) =>
  (channel as { onmessage: (event: unknown) => void }).onmessage(event);

/** A reply that the test releases when it chooses. */
export function later() {
  let release: (value: unknown) => void = () => undefined;
  const reply = new Promise((resolve) => (release = resolve));
  return { reply, release };
}
