// Small helps for writing code in a narrow pane.
import { getIndentation, indentString } from "@codemirror/language";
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

/** After one long line, the start of every other would stay out of sight. */
export const scrollBackLeft = EditorView.scrollHandler.of((view, { head }) => {
  if (head - view.state.doc.lineAt(head).from < NEAR_THE_START) view.scrollDOM.scrollLeft = 0;
  return false;
});
