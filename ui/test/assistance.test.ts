import { currentCompletions } from "@codemirror/autocomplete";
import { undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { assert, nat, property, stringMatching } from "fast-check";
import { expect, test } from "vitest";
import { samePlace } from "../src/editor/commands";
import { done } from "./fixtures";
import { all, click, enter, hit, later, one, openWindow, settle, shows, typeCode } from "./window";

const problem = { file: "A.java", line: 2, column: 7, message: "A `;` is missing.", compiler: "" };
const pause = () => new Promise((resolve) => setTimeout(resolve, 800));

function editor() {
  const view = EditorView.findFromDOM(one("editor"));
  if (!view) throw new Error("There is no editor");
  view.contentDOM.focus();
  return view;
}

function type(insert: string) {
  const view = editor();
  view.dispatch(
    view.state.update(view.state.replaceSelection(insert), { userEvent: "input.type" }),
  );
}

test("a pause underlines the errors of unsaved text, and F8 goes to one", async () => {
  const calls = await openWindow({ problems: () => [problem] });
  await typeCode("a");
  await typeCode("b");
  await shows("typed-problem", "Line 2: A ; is missing.");
  expect(calls("problems")).toMatchObject([{ text: "baclass A {\n  int x;\n}\n" }]);
  expect(calls("save_file")).toEqual([]);
  expect(document.querySelector(".cm-underline")?.textContent).toBe("x");
  const view = editor();
  await hit("F8");
  expect(view.state.selection.main.head).toBe(view.state.doc.line(2).from + 6);
  await shows("problem", "is missing");
});

test("a slow check holds up no save and no belief, and its late answer is dropped", async () => {
  const { reply, release } = later();
  const calls = await openWindow({ problems: () => reply, check: () => ({ kind: "cancelled" }) });
  await typeCode("a");
  await pause();
  await typeCode("b");
  await pause();
  await enter("belief", "5 gives 120");
  expect(["problems", "save_file", "check"].map((name) => calls(name).length)).toEqual([1, 1, 1]);
  release([problem]);
  await settle();
  expect([calls("problems").length, all("typed-problem")]).toEqual([1, []]);
});

test("a dot lists the members, but not in a comment, and a method gets its brackets", async () => {
  const member = { kind: "method", gives: "int", isUniversal: false };
  const calls = await openWindow({
    complete: () => [
      { ...member, name: "equals", parameters: "(Object)", isUniversal: true },
      { ...member, name: "pay", parameters: "(int hours)" },
    ],
  });
  type("ann.");
  const listed = () => currentCompletions(editor().state).map((it) => `${it.label}${it.detail}`);
  await expect.poll(listed).toEqual(["pay(int hours): int", "equals(Object): int"]);
  // A list that has only just opened lets Enter pass.
  await new Promise((resolve) => setTimeout(resolve, 100));
  await hit("Enter");
  type("4");
  expect(editor().state.doc.line(1).text).toContain("ann.pay(4)");
  type(" // so.");
  await pause();
  expect(calls("complete")).toMatchObject([{ offset: 4 }]);
});

test("F12 opens the definition, or says where the name is from", async () => {
  const answers = [
    { kind: "library", name: "length", owner: "java.lang.String" },
    { kind: "source", file: "B.java", line: 2, column: 7 },
  ];
  await openWindow({ define: () => answers.shift() });
  editor();
  await hit("F12");
  await shows("remark", "length comes from java.lang.String");
  await hit("F12");
  await expect.poll(() => all("tab").length).toBe(2);
  await expect.poll(() => editor().state.selection.main.head).toBe("class A {\n  int ".length);
});

test("formatting is one edit, and never replaces what was typed meanwhile", async () => {
  const { reply, release } = later();
  const replies = [{ kind: "codeError", problems: [problem] }, done("class Tidy {}"), reply];
  const calls = await openWindow({ format: () => replies.shift() });
  await click("format");
  await shows("remark", "first fix line 2");
  await click("format");
  await shows("editor", "Tidy");
  expect(calls("format")[0]?.indent).toBe(2);
  undo(editor());
  await click("format");
  await typeCode("// late ");
  release(done("class Tidy {}"));
  await settle();
  expect(editor().state.doc.toString()).toBe("// late class A {\n  int x;\n}\n");
});

test("the cursor stays behind the same character, however the spacing changes", () => {
  const solid = (text: string) => text.replace(/\s/g, "");
  assert(
    property(stringMatching(/^[ab;{ \n]{0,30}$/), nat(30), (text, at) => {
      const spread = solid(text).replace(/./g, "$& \n");
      expect(solid(spread.slice(0, samePlace(text, at, spread)))).toBe(solid(text.slice(0, at)));
    }),
  );
});
