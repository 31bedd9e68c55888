import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  insertNewline,
  insertTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Lines } from "../bindings";
import { JAVA, languageOf, type Language } from "../text/languages";
import { coverageMarks } from "./coverage";
import { recallEditor, rememberEditor } from "./memory";
import { problemMarks } from "./problems";
import { linesSelectedIn } from "./selection";
import { highlighter, supportFor } from "./syntax";
import { indentEmptyLines, leaveBlocks, scrollBackLeft } from "./typing";

const fromDisk = Annotation.define<boolean>();

/** New lines should match the file, whichever editor it came from. */
const indentOf = (text: string) => /^(\t| {2,4})(?=[^\s*])/m.exec(text)?.[1] ?? "    ";

/** Tauri gives one to the style element in index.html, and the policy refuses styles without it. */
const styleNonce = () => document.querySelector<HTMLElement>("style#nonce")?.nonce ?? "";

type Listeners = { onEdit: (text: string) => void; onSelect: (lines: Lines | null) => void };

/** A file that was on show before comes back as it was left, which may differ from `text`. */
export function createEditor(
  parent: HTMLElement,
  path: string,
  language: Language,
  text: string,
  { onEdit, onSelect }: Listeners,
  more: Extension = [],
) {
  const forCode = [
    supportFor(language),
    syntaxHighlighting(highlighter),
    indentUnit.of(indentOf(text)),
    indentOnInput(),
    // Where indentation has a meaning, the start of a line may be just where the student wants to be.
    language === JAVA ? indentEmptyLines : leaveBlocks,
    bracketMatching(),
    closeBrackets(),
    keymap.of([...closeBracketsKeymap, indentWithTab]),
  ];
  // In data, a tab may part two values, and a space at the start of a line may count.
  const forData = keymap.of([
    { key: "Tab", run: insertTab },
    { key: "Enter", run: insertNewline },
  ]);
  const isCode = languageOf(path) === language;
  const what = isCode ? "code" : "data";
  const extensions = [
    more,
    scrollBackLeft,
    lineNumbers(),
    coverageMarks,
    problemMarks,
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    // A blinking cursor would keep an idle window painting.
    drawSelection({ cursorBlinkRate: 0 }),
    history({ minDepth: 1000 }),
    isCode ? forCode : forData,
    search({ top: true }),
    keymap.of([...defaultKeymap, ...searchKeymap, ...historyKeymap]),
    EditorView.cspNonce.of(styleNonce()),
    EditorView.contentAttributes.of({
      "aria-label": `Your ${what}. Press F6, or Escape and then Tab, to leave the editor.`,
      tabindex: "0",
    }),
    EditorView.updateListener.of((update) => {
      if (update.transactions.some((each) => each.docChanged && !each.annotation(fromDisk))) {
        onEdit(update.state.doc.toString());
      }
      if (!update.selectionSet && !update.docChanged) return;
      onSelect(linesSelectedIn(update.state));
      rememberEditor(path, update.state);
    }),
  ];
  const state = recallEditor(path, text, extensions);
  const { head } = state.selection.main;
  const scrollTo = head > 0 ? EditorView.scrollIntoView(head, { y: "center" }) : undefined;
  return new EditorView({ parent, state, scrollTo });
}

/** It can be undone like any edit. */
export function replaceText(view: EditorView, text: string) {
  const [old, next] = [view.state.doc.toString(), view.state.toText(text).toString()];
  if (old === next) return;
  // Only the part that differs is replaced, so the cursor and the scrolling stay.
  const shared = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shared && old[from] === next[from]) from++;
  while (tail < shared - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: next.slice(from, next.length - tail) },
    annotations: [fromDisk.of(true), isolateHistory.of("full")],
  });
}

/** Only moves the cursor: with the line selected, the next key press would replace it. */
export function revealLine(view: EditorView, number: number, column?: number) {
  const line = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
  const anchor = column
    ? Math.min(line.from + column - 1, line.to)
    : line.to - line.text.trimStart().length;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}
