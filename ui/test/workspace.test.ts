import { expect, test } from "vitest";
import { board, card, done, fileView, game } from "./fixtures";
import {
  all,
  click,
  emit,
  enter,
  fill,
  later,
  one,
  openWindow,
  press,
  selectCode,
  settle,
  shows,
  typeCode,
  valueIn,
} from "./window";

const checked = done({ board: board([card()]), added: ["one"] });
const question = { kind: "question", question: { text: "?", choices: ["a"], placeholder: null } };
const changed = { files: ["A.java"], fromCards: [], data: [], cards: false };

test("each file reopens in its own mode, with its own conversation", async () => {
  const turn = { said: "5 gives 120", answer: "Passed", mode: "hunt" };
  const calls = await openWindow({
    bookmark: ({ file }) =>
      file === "B.java"
        ? { mode: "hunt", conversation: [turn] }
        : { mode: "test", conversation: [] },
  });
  expect(all("show-conversation")).toEqual([]);
  await click("file", 1);
  expect(one("mode-hunt").getAttribute("aria-pressed")).toBe("true");
  await click("show-conversation");
  await shows("turn", "Passed");
  await press("belief", "ArrowUp");
  expect(valueIn("belief")).toBe("5 gives 120");
  await click("mode-plan");
  await click("file", 0);
  expect(one("mode-test").getAttribute("aria-pressed")).toBe("true");
  expect(calls("set_mode")).toEqual([{ file: "B.java", mode: "plan" }]);
});

test("a file opens even when its bookmark cannot be read", async () => {
  await openWindow({ bookmark: () => Promise.reject(new Error("Cannot read .hunch")) });
  await shows("editor", "class A");
  await shows("error", "Cannot read .hunch");
});

test("a follow-up carries the selected card and lines through its question", async () => {
  const replies = [question, checked, checked];
  const calls = await openWindow({ board: () => board([card()]), check: () => replies.shift() });
  await click("summary");
  await selectCode(0, "class A {\n  int x;\n".length);
  await shows("focus-card", "factorial returns 100");
  await shows("focus-lines", "lines 1–2");
  await enter("belief", "same with 0");
  await click("clear-focus-card");
  await click("clear-focus-lines");
  await click("choice");
  await enter("belief", "more edge cases");
  const focus = { card: "one", lines: { from: 1, to: 2 } };
  expect(calls("check").map((call) => call.focus)).toEqual([
    focus,
    focus,
    { card: null, lines: null },
  ]);
});

test("a guess can follow up on an uncovered card", async () => {
  const calls = await openWindow({ discover: () => done(game(card())), guess: () => question });
  await click("mode-discover");
  await click("select-card");
  await enter("belief", "same with 0");
  expect(calls("guess")[0]?.focus).toEqual({ card: "case", lines: null });
});

test("asking what to test next leaves a half-typed belief alone", async () => {
  const calls = await openWindow({ board: () => board([card()]), check: () => checked });
  await fill("belief", "I think");
  await click("what-next");
  expect(calls("check")[0]?.belief).toBe("What should I test next?");
  expect(valueIn("belief")).toBe("I think");
});

test("starting over leaves no conversation, nothing to recall and nothing to undo", async () => {
  await openWindow({
    bookmark: () => ({
      mode: "test",
      conversation: [{ said: "5 is 9", answer: "No", mode: "test" }],
    }),
    board: () => board([card()]),
    start_over: () => board(),
  });
  await click("start-over");
  await click("decide");
  await press("belief", "ArrowUp");
  expect(valueIn("belief")).toBe("");
  expect(["card", "undo", "start-over"].flatMap(all)).toEqual([]);
});

test("a deletion can be undone", async () => {
  const emptied = () => ({ ...board(), undo: "the deleted card" });
  await openWindow({
    board: () => board([card()]),
    delete_card: emptied,
    undo: () => board([card()]),
  });
  await click("delete");
  await shows("undo-offer", "the deleted card");
  await click("undo");
  expect(all("card")).toHaveLength(1);
  expect(all("undo")).toEqual([]);
});

test("a test edited by hand stays in the box until it compiles", async () => {
  const good = "@Test void mine() {}";
  await openWindow({
    board: () => board([card()]),
    edit_test: ({ source }) =>
      source === good
        ? done(board([card({ test: good, edited: true })]))
        : Promise.reject(new Error("It does not compile")),
  });
  await click("edit-test");
  await fill("test-editor", "@Test void");
  await click("save-test");
  await shows("card", "It does not compile");
  expect(valueIn("test-editor")).toBe("@Test void");
  await fill("test-editor", good);
  await click("save-test");
  await shows("edited", "Edited by you");
  expect(all("test-editor")).toEqual([]);
});

test("a change on disk reloads the file, the list and the cards, which can be rerun", async () => {
  let saved = false;
  const calls = await openWindow({
    open_file: () =>
      saved ? { ...fileView("A.java", "class Theirs {}"), stamp: "theirs" } : fileView("A.java"),
    list_files: () => (saved ? ["A.java"] : ["A.java", "B.java"]),
    board: () => board([card({ stale: saved })]),
    run_all: () => done(board([card()])),
  });
  expect(calls("watch")).toHaveLength(1);
  saved = true;
  emit(calls("watch")[0]?.changes, changed);
  await shows("editor", "Theirs");
  await shows("stale", "Code changed");
  expect(all("file")).toHaveLength(1);
  await click("rerun");
  expect([...all("stale"), ...all("decide")]).toEqual([]);
});

test("a change on disk asks about unsaved text, unless it is Hunch's own save", async () => {
  const { reply, release } = later();
  let onDisk = fileView("A.java");
  const calls = await openWindow({ open_file: () => onDisk, save_file: () => reply });
  await typeCode("// saved ");
  await click("save");
  await typeCode("// unsaved ");
  onDisk = { ...fileView("A.java", "// saved"), stamp: "second" };
  emit(calls("watch")[0]?.changes, changed);
  await settle();
  release({ kind: "saved", stamp: "second" });
  await settle();
  expect(all("decide")).toEqual([]);

  onDisk = { ...fileView("A.java", "class Theirs {}"), stamp: "third" };
  emit(calls("watch")[0]?.changes, changed);
  await shows("decide", "Load theirs");
  await shows("editor", "// unsaved");
  await click("decide");
  await shows("editor", "Theirs");
});

test("a slow reload for another instance's cards does not hide a newer verdict", async () => {
  const { reply, release } = later();
  const boards = [board(), reply, board([card(), card({ id: "theirs" })])];
  const calls = await openWindow({ board: () => boards.shift(), check: () => checked });
  emit(calls("watch")[0]?.changes, { files: [], fromCards: [], data: [], cards: true });
  await enter("belief", "5 gives 100");
  release(board([card({ id: "theirs" })]));
  await settle();
  expect(all("card")).toHaveLength(2);
});
