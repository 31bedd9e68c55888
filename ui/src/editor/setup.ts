import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Lines } from "../bindings";
import { coverageMarks } from "./coverage";
import { problemMarks } from "./problems";
import { linesSelectedIn } from "./selection";
import { javaHighlighter } from "./syntax";

const fromDisk = Annotation.define<boolean>();

/** New lines should match the file, whichever editor it came from. */
const indentOf = (text: string) => /^(\t| {2,4})(?=[^\s*])/m.exec(text)?.[1] ?? "    ";

/** Tauri gives one to the style element in index.html, and the policy refuses styles without it. */
const styleNonce = () => document.querySelector<HTMLElement>("style#nonce")?.nonce ?? "";

type Listeners = { onEdit: (text: string) => void; onSelect: (lines: Lines | null) => void };

export function createEditor(parent: HTMLElement, text: string, { onEdit, onSelect }: Listeners) {
  const extensions = [
    lineNumbers(),
    coverageMarks,
    problemMarks,
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    // A blinking cursor would keep an idle window painting.
    drawSelection({ cursorBlinkRate: 0 }),
    history(),
    java(),
    syntaxHighlighting(javaHighlighter),
    indentUnit.of(indentOf(text)),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.cspNonce.of(styleNonce()),
    EditorView.contentAttributes.of({
      "aria-label": "Your code. Press F6, or Escape and then Tab, to leave the editor.",
      tabindex: "0",
    }),
    EditorView.updateListener.of((update) => {
      if (update.transactions.some((each) => each.docChanged && !each.annotation(fromDisk))) {
        onEdit(update.state.doc.toString());
      }
      if (update.selectionSet || update.docChanged) onSelect(linesSelectedIn(update.state));
    }),
  ];
  return new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) });
}

export function replaceText(view: EditorView, text: string) {
  const insert = view.state.toText(text);
  if (insert.eq(view.state.doc)) return;
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: Math.min(view.state.selection.main.head, insert.length) },
    annotations: fromDisk.of(true),
  });
}

/** Only moves the cursor: with the line selected, the next key press would replace it. */
export function revealLine(view: EditorView, number: number) {
  const line = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
  const anchor = line.to - line.text.trimStart().length;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}
