// The editor's keys that ask the compiler.
import { isolateHistory } from "@codemirror/commands";
import { getIndentUnit } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

type Helpers = {
  define: (offset: number) => unknown;
  format: (indent: number) => Promise<string | null>;
  problemAfter: (line: number, column: number) => unknown;
};

/** Formatting changes only the spacing, so the cursor stays behind as many other characters as before. */
export function samePlace(before: string, at: number, after: string): number {
  let left = before.slice(0, at).replace(/\s/g, "").length;
  let place = 0;
  for (; left > 0 && place < after.length; place++) if (/\S/.test(after.charAt(place))) left--;
  return place;
}

export async function format(view: EditorView, ask: Helpers["format"]) {
  const insert = await ask(getIndentUnit(view.state));
  if (insert === null) return;
  const { doc, selection } = view.state;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: samePlace(doc.toString(), selection.main.head, insert) },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
}

export function compilerKeys(helpers: Helpers) {
  const key = (name: string, act: (view: EditorView, head: number) => unknown) => ({
    key: name,
    run(view: EditorView) {
      act(view, view.state.selection.main.head);
      return true;
    },
  });
  return [
    keymap.of([
      key("F12", (_, head) => helpers.define(head)),
      key("Mod-Shift-f", (view) => format(view, helpers.format)),
      key("F8", ({ state }, head) => {
        const line = state.doc.lineAt(head);
        helpers.problemAfter(line.number, head - line.from + 1);
      }),
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const isAsking = event.button === 0 && (event.ctrlKey || event.metaKey);
        const at = isAsking ? view.posAtCoords(event) : null;
        if (at !== null) helpers.define(at);
        return at !== null;
      },
    }),
  ];
}
