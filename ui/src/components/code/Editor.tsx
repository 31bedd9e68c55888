import { effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { compilerKeys, format } from "../../editor/commands";
import { completion } from "../../editor/completion";
import { setCoverage } from "../../editor/coverage";
import { setProblems } from "../../editor/problems";
import { createEditor, replaceText, revealLine } from "../../editor/setup";
import { setUnderlines, underlines } from "../../editor/underlines";
import {
  checkWhileTyping,
  completionsAt,
  formattedText,
  goToDefinition,
  goToProblemAfter,
  typedProblems,
} from "../../state/assistance";
import { shownCoverage } from "../../state/coverage";
import {
  currentText,
  dirty,
  edit,
  editorWanted,
  file,
  lineToShow,
  loaded,
  showingData,
  shown,
  whileShown,
} from "../../state/document";
import { selectedLines } from "../../state/focus";
import { problems } from "../../state/inspection";
import { language } from "../../state/language";
import { pathOf } from "../../state/project";
import { zoom } from "../../state/zoom";

type View = ReturnType<typeof createEditor>;

export const formatWanted = signal(false);

const compilersHelp = [
  underlines,
  completion(completionsAt),
  compilerKeys({ define: goToDefinition, format: formattedText, problemAfter: goToProblemAfter }),
];

const isHere = (problem: { file: string }) => problem.file === file.value;

/** Gives the ways to stop. */
const followCode = (view: View, here: () => boolean) => [
  checkWhileTyping(),
  effect(() => view.dispatch({ effects: setCoverage.of(shownCoverage.value?.lines ?? []) })),
  effect(() => {
    const found = problems.value.filter(isHere);
    view.dispatch({ effects: setProblems.of(typedProblems.peek() && dirty.peek() ? [] : found) });
  }),
  effect(() => {
    const found = (typedProblems.value ?? problems.value).filter(isHere);
    view.dispatch({ effects: setUnderlines.of(found) });
  }),
  effect(() => {
    const place = lineToShow.value;
    if (place) untracked(() => here() && revealLine(view, place.line, place.column));
  }),
  effect(() => {
    if (!formatWanted.value) return;
    formatWanted.value = false;
    untracked(() => void format(view, formattedText));
  }),
];

export function Editor() {
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    // Another file's text arrives a moment before this editor goes, and must stay out of its history.
    const here = whileShown();
    const isCode = !showingData.value;
    const view = createEditor(
      host.current,
      pathOf(shown.value ?? ""),
      language.peek(),
      loaded.value?.text ?? "",
      {
        onEdit: (text) => here() && edit(text),
        onSelect: (lines) => (selectedLines.value = isCode ? lines : null),
      },
      isCode ? compilersHelp : [],
    );
    let focusing: ReturnType<typeof setTimeout> | undefined;
    const stops = [
      effect(() => {
        if (loaded.value) untracked(() => here() && replaceText(view, currentText()));
      }),
      ...(isCode ? followCode(view, here) : []),
      zoom.subscribe(() => view.requestMeasure()),
      effect(() => {
        if (!editorWanted.value) return;
        // A dialog that is closing first hands the keyboard back to where it was.
        focusing = setTimeout(() => {
          editorWanted.value = false;
          view.focus();
        });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(focusing);
      view.destroy();
      selectedLines.value = null;
    };
  }, []);

  return <div class="editor" data-testid="editor" ref={host} />;
}
