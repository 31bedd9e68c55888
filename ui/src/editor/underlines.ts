// Errors as the student types. Unlike the notes under a line, these move nothing, and follow the text.
import { StateEffect, StateField, type EditorState } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Problem } from "../bindings";

export const setUnderlines = StateEffect.define<Problem[]>();

function underline(state: EditorState, { line, column, message }: Problem) {
  const row = state.doc.line(Math.min(line, state.doc.lines));
  if (row.length === 0) return [];
  const at = Math.min(row.from + Math.max(column - 1, 0), row.to - 1);
  // The compiler points at the dot before a member that it does not know.
  const word = state.wordAt(state.sliceDoc(at, at + 1) === "." ? at + 1 : at);
  const { from, to } = word && word.to > at ? word : { from: at, to: at + 1 };
  const attributes = { title: message.replaceAll("`", "") };
  return Decoration.mark({ class: "cm-underline", attributes }).range(from, to);
}

export const underlines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(value, transaction) {
    for (const effect of transaction.effects) {
      if (!effect.is(setUnderlines)) continue;
      const placed = effect.value.filter(({ line }) => line >= 1);
      return Decoration.set(
        placed.flatMap((problem) => underline(transaction.startState, problem)),
        true,
      );
    }
    return value.map(transaction.changes);
  },
  provide: (self) => EditorView.decorations.from(self),
});
