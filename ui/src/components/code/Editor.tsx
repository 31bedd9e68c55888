import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { setCoverage } from "../../editor/coverage";
import { setProblems } from "../../editor/problems";
import { createEditor, replaceText, revealLine } from "../../editor/setup";
import { shownCoverage } from "../../state/coverage";
import { currentText, edit, file, lineToShow, loaded, whileHere } from "../../state/document";
import { selectedLines } from "../../state/focus";
import { problems } from "../../state/inspection";
import { pathOf } from "../../state/project";
import { zoom } from "../../state/zoom";

export function Editor() {
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    // Another file's text arrives a moment before this editor goes, and must stay out of its history.
    const here = whileHere();
    const view = createEditor(host.current, pathOf(file.value ?? ""), loaded.value?.text ?? "", {
      onEdit: (text) => here() && edit(text),
      onSelect: (lines) => (selectedLines.value = lines),
    });
    const stops = [
      effect(() => {
        if (loaded.value) untracked(() => here() && replaceText(view, currentText()));
      }),
      effect(() => {
        const lines = shownCoverage.value?.lines ?? [];
        view.dispatch({ effects: setCoverage.of(lines) });
      }),
      effect(() => {
        const here = problems.value.filter((problem) => problem.file === file.value);
        view.dispatch({ effects: setProblems.of(here) });
      }),
      zoom.subscribe(() => view.requestMeasure()),
      effect(() => {
        if (lineToShow.value) revealLine(view, lineToShow.value.line);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
      selectedLines.value = null;
    };
  }, []);

  return <div class="editor" data-testid="editor" ref={host} />;
}
