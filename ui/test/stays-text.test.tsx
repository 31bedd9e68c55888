import fc from "fast-check";
import { render } from "preact";
import { expect, test } from "vitest";
import { QuestionBox } from "../src/components/belief/QuestionBox";
import { Card } from "../src/components/cards/Card";
import { OwnTests } from "../src/components/cards/OwnTests";
import { Problems } from "../src/components/code/Problems";
import { Notice } from "../src/components/common/Notice";
import { HiddenCard } from "../src/components/discover/HiddenCard";
import { BugCard } from "../src/components/hunt/BugCard";
import { setProblems } from "../src/editor/problems";
import { createEditor } from "../src/editor/setup";
import { problems } from "../src/state/inspection";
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
