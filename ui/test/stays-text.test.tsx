import fc from "fast-check";
import { render } from "preact";
import { expect, test } from "vitest";
import type { Markup, Tag } from "../src/bindings";
import { Conversation } from "../src/components/belief/Conversation";
import { FocusChips } from "../src/components/belief/FocusChips";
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
import { PlanCards } from "../src/components/plan/PlanCards";
import { PlanPanel } from "../src/components/plan/PlanPanel";
import { Requirements } from "../src/components/plan/Requirements";
import { setProblems } from "../src/editor/problems";
import { createEditor } from "../src/editor/setup";
import { selectedCard } from "../src/state/board";
import { build } from "../src/state/courses";
import { conversation } from "../src/state/bookmark";
import { problems } from "../src/state/inspection";
import { plan as shownPlan } from "../src/state/plan";
import { mode } from "../src/state/project";
import { JAVA } from "../src/text/languages";
import { awkward, unfolded } from "./awkward";
import { attemptView, examReport, holdings, mark, pack, paragraph } from "./course-fixtures";
import { bug, card, gameCard, verdict } from "./fixtures";
import { plan, planCard } from "./plan-fixtures";
import { one } from "./window";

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
      <QuestionBox
        question={{ text, choices: [text], placeholder: text }}
        typed={text}
        canStepBack
      />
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
      const editor = createEditor(document.body, "A.java", JAVA, text, {
        onEdit: () => undefined,
        onSelect: () => undefined,
      });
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
            similar={{
              title: text,
              similarity: 1,
              tests: 1,
              coverage,
              untested: [text],
              origin: text,
            }}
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

test("text from a sheet or a conversation never becomes HTML", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const fields = { reading: [{ text, slot: null, chosen: false }], quote: text, working: text };
      const cards = [
        planCard("asked", { ...fields, question: text, hint: text, context: `${text} ${text}` }),
        planCard("unsaid", { ...fields, question: text, decision: "unsaid" }),
        planCard("made", { ...fields, result: card({ verdict: verdict({ summary: text }) }) }),
      ];
      const made = plan(cards, {
        source: text,
        missing: [text],
        notices: [text],
        requirements: [{ id: 0, text, about: [text], standing: "broken", checked: text }],
      });
      mode.value = "plan";
      shownPlan.value = made;
      selectedCard.value = "asked";
      conversation.value = [{ said: text, answer: text, mode: "plan" }];
      unfolded(
        <>
          <PlanCards plan={made} />
          <PlanPanel />
          <Requirements plan={made} />
          <Conversation />
          <FocusChips />
        </>,
      );
      expect(document.querySelector("[planted]")).toBeNull();
      for (const id of ["plan-source", "quote", "said", "requirement", "focus-card"]) {
        expect(one(id).textContent).toContain(text);
      }
    }),
    { numRuns: 30, examples: [["<img planted>"]] },
  );
});
