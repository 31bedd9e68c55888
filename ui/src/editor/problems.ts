import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import type { Problem } from "../bindings";
import { splitCode } from "../text/inline";

export const setProblems = StateEffect.define<Problem[]>();

class Note extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  override eq(other: Note) {
    return other.message === this.message;
  }

  toDOM() {
    const note = document.createElement("div");
    note.className = "cm-problem-note";
    for (const { text, code } of splitCode(this.message)) {
      note.appendChild(document.createElement(code ? "code" : "span")).textContent = text;
    }
    return note;
  }
}

function decorate(doc: Text, problems: Problem[]): DecorationSet {
  const ranges = problems
    .filter(({ line }) => line >= 1)
    .flatMap((problem) => {
      // The compiler reports a missing closing brace past the last line.
      const line = doc.line(Math.min(problem.line, doc.lines));
      const widget = new Note(problem.message);
      return [
        Decoration.line({ class: "cm-problem" }).range(line.from),
        Decoration.widget({ widget, block: true, side: 1 }).range(line.to),
      ];
    });
  return Decoration.set(ranges, true);
}

export const problemMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(value, transaction) {
    for (const effect of transaction.effects) {
      if (effect.is(setProblems)) return decorate(transaction.newDoc, effect.value);
    }
    // Once the student starts on the fix, a note under the line would only be in the way.
    return transaction.docChanged ? Decoration.none : value;
  },
  provide: (self) => EditorView.decorations.from(self),
});
