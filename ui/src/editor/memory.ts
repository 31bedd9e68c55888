// Each file's undo history and cursor, while another file is on show.
import { historyField } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";

const MOST_FILES = 100;
const FIELDS = { history: historyField };

/** By the file's full path, the one used last at the end. */
const states = new Map<string, EditorState>();

export function rememberEditor(path: string, state: EditorState) {
  states.delete(path);
  states.set(path, state);
  for (const old of [...states.keys()].slice(0, -MOST_FILES)) states.delete(old);
}

/** The file as it was left, or else a fresh state with `text`. */
export function recallEditor(path: string, text: string, extensions: Extension) {
  const left = states.get(path);
  if (!left) return EditorState.create({ doc: text, extensions });
  // Selected lines would be taken as what the next belief is about.
  const { state } = left.update({ selection: { anchor: left.selection.main.head } });
  return EditorState.fromJSON(state.toJSON(FIELDS), { extensions }, FIELDS);
}

export function moveEditor(from: string, to: string) {
  const state = states.get(from);
  states.delete(from);
  if (state) rememberEditor(to, state);
}

export const forgetEditors = () => states.clear();
