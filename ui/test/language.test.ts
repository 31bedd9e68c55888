import { insertNewlineAndIndent } from "@codemirror/commands";
import { expect, test } from "vitest";
import { createEditor } from "../src/editor/setup";
import { tokensOf } from "../src/editor/syntax";
import { isCode } from "../src/state/language";
import { diffCode } from "../src/text/diff";
import { PYTHON } from "../src/text/languages";
import { all, click, enter, one, openWindow, started } from "./window";

const project = (language: string, files: string[]) => ({
  root: "/p",
  name: "p",
  language,
  others: [],
  layout: "Loose files",
  files,
  selected: files[0] ?? null,
  suggestions: [],
});

test("Python is coloured and compared as Python", () => {
  const tokens = tokensOf("def half(n):\n    return n // 2  # down", PYTHON);
  const coloured = (kind: string) =>
    tokens.filter((it) => it.classes === kind).map((it) => it.text);
  expect(coloured("tok-keyword")).toEqual(["def", "return"]);
  expect(coloured("tok-comment")).toEqual(["# down"]);
  const { after } = diffCode("n // 2 + a", "n // 2 + b", PYTHON);
  expect(after.filter((part) => part.differs)).toEqual([{ text: "b", differs: true }]);
});

test.each([
  ["def f(n):", 4],
  ["def f(n):\n    if n:\n        return 1", 4],
  ["def f(n):\n    return max(", 8],
  ["def f(n):\n    returned = 1", 4],
  ["def f(n):\n    n += 1\n", 0],
])("Enter after %j indents by %i", (text, indent) => {
  const listeners = { onEdit: () => undefined, onSelect: () => undefined };
  const view = createEditor(document.createElement("div"), `${text}.py`, PYTHON, text, listeners);
  view.dispatch({ selection: { anchor: text.length } });
  insertNewlineAndIndent(view);
  expect(view.state.doc.toString()).toBe(`${text}\n${" ".repeat(indent)}`);
  view.destroy();
});

test("only a file in the project's language is code", async () => {
  await openWindow({
    startup: () => started({ opened: project("Python", ["a.py"]) }),
    list_files: () => ["a.py"],
  });
  expect([isCode("b.py"), isCode("B.java")]).toEqual([true, false]);
});

test("an empty folder takes the language that is chosen, or that of its first file", async () => {
  const calls = await openWindow({
    startup: () => started({ opened: project("Java", []) }),
    list_files: () => [],
    open_in: ({ language }) => project(language as string, []),
    create_file: ({ file }) => ({ step: { kind: "created", file }, summary: "", warning: null }),
  });
  await click("language-Python");
  expect(document.body.textContent).toContain("No Python files here yet");
  await click("first-file");
  await enter("file-name", "Main.java");
  expect(calls("open_in").map(({ language }) => language)).toEqual(["Python", "Java"]);
  expect(calls("create_file")).toEqual([{ file: "Main.java" }]);
});

test("the first screen offers the samples of one language", async () => {
  const sample = (id: string, language: string) => ({
    id,
    language,
    title: id,
    about: "",
    beliefs: [],
  });
  const samples = [sample("j", "Java"), sample("p", "Python")];
  await openWindow({ startup: () => started({ opened: null, samples }) });
  await click("language-Python");
  expect([all("sample-j").length, one("sample-p").textContent]).toEqual([0, "p"]);
});
