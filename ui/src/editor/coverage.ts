import { RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker } from "@codemirror/view";
import type { LineCoverage, LineStatus } from "../bindings";
import { LINE_LABELS } from "../text/coverage";

export const setCoverage = StateEffect.define<LineCoverage[]>();

class Mark extends GutterMarker {
  constructor(readonly status: LineStatus) {
    super();
  }

  override eq(other: Mark) {
    return other.status === this.status;
  }

  override toDOM() {
    const mark = document.createElement("span");
    mark.className = `line-mark ${this.status}`;
    mark.title = LINE_LABELS[this.status];
    return mark;
  }
}

function decorate(doc: Text, lines: LineCoverage[]) {
  const placed = lines
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .map(({ line, status }) => ({ at: doc.line(line).from, status }));
  return {
    tints: Decoration.set(
      placed.map(({ at, status }) => Decoration.line({ class: `cm-${status}` }).range(at)),
      true,
    ),
    marks: RangeSet.of(
      placed.map(({ at, status }) => new Mark(status).range(at)),
      true,
    ),
  };
}

const field = StateField.define<ReturnType<typeof decorate>>({
  create: (state) => decorate(state.doc, []),
  update(value, transaction) {
    for (const effect of transaction.effects) {
      if (effect.is(setCoverage)) return decorate(transaction.newDoc, effect.value);
    }
    return transaction.docChanged ? decorate(transaction.newDoc, []) : value;
  },
  provide: (self) => EditorView.decorations.from(self, (value) => value.tints),
});

export const coverageMarks = [
  field,
  gutter({ class: "cm-coverage-gutter", markers: (view) => view.state.field(field).marks }),
];
