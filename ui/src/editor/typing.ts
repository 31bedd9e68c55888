// Small helps for writing code in a narrow pane.
import { getIndentation, indentService, indentString } from "@codemirror/language";
import { EditorView } from "@codemirror/view";

const NEAR_THE_START = 40;

/** The first letter on an empty line, such as the body of a new class, goes where it belongs. */
export const indentEmptyLines = EditorView.inputHandler.of((view, from, _, text) => {
  const { state } = view;
  const isFirst = state.selection.main.empty && state.doc.lineAt(from).length === 0;
  if (!isFirst || view.composing || !/^[a-z]/i.test(text)) return false;
  const insert = indentString(state, getIndentation(state, from) ?? 0) + text;
  view.dispatch({
    changes: { from, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
});

const ENDS_BLOCK = /^\s*(return|raise|pass|break|continue)\b/;

/** Enter leaves a Python block after a line that ends it, and on a blank line stays where the student has gone. */
export const leaveBlocks = indentService.of((context, at) => {
  if (context.simulatedBreak !== at) return undefined;
  const before = context.lineAt(at, -1).text;
  const [indent, count] = [
    context.lineIndent(at, -1),
    (marks: RegExp) => before.split(marks).length,
  ];
  if (before.trim() === "") return indent;
  const isWhole = count(/[([{]/) === count(/[)\]}]/) && !before.endsWith("\\");
  return ENDS_BLOCK.test(before) && isWhole ? Math.max(0, indent - context.unit) : undefined;
});

/** After one long line, the start of every other would stay out of sight. */
export const scrollBackLeft = EditorView.scrollHandler.of((view, { head }) => {
  if (head - view.state.doc.lineAt(head).from < NEAR_THE_START) view.scrollDOM.scrollLeft = 0;
  return false;
});
