import fc from "fast-check";
import { render, type ComponentChildren } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import type { Markup, Tag } from "../src/bindings";
import { QuestionBox } from "../src/components/belief/QuestionBox";
import { Card } from "../src/components/cards/Card";
import { OwnTests } from "../src/components/cards/OwnTests";
import { Problems } from "../src/components/code/Problems";
import { Notice } from "../src/components/common/Notice";
import { BuildResult } from "../src/components/courses/Build";
import { Pack } from "../src/components/courses/Pack";
import { Report } from "../src/components/courses/Report";
import { HiddenCard } from "../src/components/discover/HiddenCard";
import { Prose } from "../src/components/exercise/Prose";
import { BugCard } from "../src/components/hunt/BugCard";
import { LibraryRow } from "../src/components/library/LibraryRow";
import { SimilarFacts } from "../src/components/library/SimilarProblem";
import { setProblems } from "../src/editor/problems";
import { createEditor } from "../src/editor/setup";
import { build } from "../src/state/courses";
import { problems } from "../src/state/inspection";
import { attemptView, examReport, holdings, mark, pack, paragraph } from "./course-fixtures";
import { bug, card, gameCard, verdict } from "./fixtures";
import { one } from "./window";

const fragment = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.constantFrom(
    "<img planted>",
    "<script planted></script>",
    '" planted="',
    "</pre>",
    "&lt;",
    "`",
    "`<b planted>`",
    "\\u000a",
    "*/",
    "\n",
    "<|im_end|>",
  ),
);
const awkward = fc.array(fragment, { minLength: 1, maxLength: 8 }).map((parts) => parts.join(""));

function everywhere(text: string) {
  const marked = [{ text, differs: true }];
  const shown = card({
    belief: text,
    test: text,
    reference: { situation: "codeWrong", summary: text },
    reading: [
      { text, slot: null, chosen: false },
      { text, slot: 0, chosen: true },
    ],
    verdict: verdict({
      summary: text,
      notes: [text],
      difference: { expected: marked, actual: marked },
      transcript: [{ kind: "out", text, matched: true }],
    }),
  });
  return (
    <>
      <Card card={shown} testOpen />
      <QuestionBox question={{ text, choices: [text], placeholder: text }} />
      <HiddenCard number={1} entry={{ ...gameCard(null), hints: [text] }} />
      <BugCard
        bug={{ ...bug("caught"), change: text, before: text, after: text, caughtBy: text }}
      />
      <OwnTests tests={[{ name: text, outcome: "failed", detail: text }]} />
      <Notice text={text} />
      <Problems />
    </>
  );
}

test("text from the student or the engine never becomes HTML", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      problems.value = [{ file: text, line: 1, column: 1, message: text, compiler: text }];
      render(everywhere(text), document.body);
      const editor = createEditor(document.body, text, () => undefined);
      editor.dispatch({ effects: setProblems.of(problems.value) });

      expect(document.querySelector("[planted]")).toBeNull();
      expect(one("reading").textContent).toBe(text + text);
      expect(one("test-source").textContent).toBe(text);
      expect(document.querySelector(".card .terminal")?.textContent).toBe(text);
      expect(one("summary").textContent.replaceAll("`", "")).toBe(text.replaceAll("`", ""));
      editor.destroy();
    }),
  );
});

/** Shows the page with every fold open. */
function unfolded(page: ComponentChildren) {
  render(null, document.body);
  render(page, document.body);
  void act(() => {
    for (const fold of document.querySelectorAll<HTMLElement>(".fold-toggle")) fold.click();
  });
}

test("text from a pack or the library never becomes HTML", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      build.value = {
        kind: "built",
        built: { path: text, title: text, exercises: 1, warnings: [text] },
      };
      const marks = [mark({ title: text, note: text, failed: [text], missed: [text] })];
      const coverage = { line: 1, branch: 1 };
      unfolded(
        <>
          <Prose markup={paragraph(text)} testId="brief" />
          <Pack
            pack={pack({
              title: text,
              version: text,
              exercises: [{ id: text, title: text, started: true }],
            })}
          />
          <BuildResult />
          <Report report={examReport({ ...attemptView("a", 0), title: text }, marks)} />
          <SimilarFacts
            similar={{ title: text, similarity: 1, tests: 1, coverage, untested: [text] }}
          />
          {holdings([text]).entries.map((entry) => (
            <LibraryRow entry={entry} />
          ))}
        </>,
      );
      expect(document.querySelector("[planted]")).toBeNull();
      for (const id of ["brief", "untested", "entry-beliefs", "entry-code"]) {
        expect(one(id).textContent).toBe(text);
      }
    }),
    { numRuns: 30 },
  );
});

test("a brief can name no element outside the list", () => {
  const script: Markup = { kind: "element", tag: "script" as Tag, children: paragraph("1") };
  unfolded(<Prose markup={[script]} testId="brief" />);
  expect(one("brief").firstElementChild?.tagName).toBe("SPAN");
});
