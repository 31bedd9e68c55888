import type { EditorState } from "@codemirror/state";
import type { Lines } from "../bindings";

/** Null for a bare cursor. Selecting whole lines ends on the next one, which does not count. */
export function linesSelectedIn({ doc, selection: { main } }: EditorState): Lines | null {
  if (main.empty) return null;
  return { from: doc.lineAt(main.from).number, to: doc.lineAt(main.to - 1).number };
}
