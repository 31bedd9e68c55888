import { expect, onTestFinished, test } from "vitest";
import type { CardView } from "../src/bindings";
import { setRunOnSave } from "../src/state/changes";
import { rerunAfterChanges } from "../src/state/rerun";
import { board, card, done, verdict } from "./fixtures";
import { all, click, emit, later, one, openWindow, settle, shows, typeCode } from "./window";

test("cards run again once after a data file changes, but not while a program is running", async () => {
  onTestFinished(rerunAfterChanges());
  let cards = [card()];
  const program = later();
  const calls = await openWindow({
    board: () => board(cards),
    run_console: () => program.reply,
    run_all: () => ({ kind: "codeError", problems: [] }),
  });
  await click("run");
  cards = [card({ stale: true, dataChanged: true })];
  emit(calls("watch")[0]?.changes, { files: [], fromCards: [], data: ["a.csv"], cards: false });
  await shows("stale", "A data file changed");
  expect([calls("run_changed").length, calls("run_all").length]).toEqual([1, 0]);
  program.release(done({ summary: "It ended.", canKeep: false, suggested: "", files: [] }));
  await settle();
  await settle();
  expect(calls("run_all")).toHaveLength(1);
});

const passing = (changes: Partial<CardView> = {}) =>
  card({ verdict: verdict({ outcome: "passed", summary: "as you expected" }), ...changes });
const changeTo = (file: string) => ({ files: [file], fromCards: [], data: [], cards: false });

async function saveAnEdit() {
  await typeCode("// edit ");
  await click("save");
  await settle();
}

test("saving a fix turns its card green, and says so", async () => {
  onTestFinished(rerunAfterChanges());
  const onSave = later();
  const calls = await openWindow({
    board: () => board([card(), card({ id: "two" })]),
    run_changed: () => onSave.reply,
    run_all: () => done(board([passing(), card({ id: "two" })])),
  });
  await saveAnEdit();
  expect(calls("run_all"), "the run on save must see the old verdicts").toEqual([]);
  emit(calls("run_changed")[0]?.events, { kind: "stage", text: "Compiling your code" });
  await shows("fixed-notice", "Fixed: factorial returns 100. 1 card to go.");
  await shows("announcer", "Fixed: factorial returns 100.");
  const place = { detail: null, file: "T.java", line: 1, failedBefore: true };
  const tests = [
    { name: "other", outcome: "failed", ...place },
    { name: "factorial", outcome: "passed", ...place },
  ];
  onSave.release(done({ tests, changed: [], notices: [] }));
  await shows("change-headline", "Passes after this change: factorial");
  expect(all("card").map(({ dataset }) => dataset.outcome)).toEqual(["passed", "failed"]);
  expect([all("fixed").length, calls("run_all").length]).toEqual([1, 1]);
});

test("so does a fix that another editor saves in a file which the code uses", async () => {
  onTestFinished(rerunAfterChanges());
  let cards = [card()];
  const calls = await openWindow({
    board: () => board(cards),
    run_all: () => done(board((cards = [passing()]))),
  });
  emit(calls("watch")[0]?.changes, changeTo("Unused.java"));
  await settle();
  expect(calls("run_all")).toEqual([]);
  cards = [card({ stale: true })];
  emit(calls("watch")[0]?.changes, changeTo("B.java"));
  await shows("fixed", "Fixed by your change");
  expect(calls("run_all")).toHaveLength(1);
});

test("cards that went stale while another file was on show run when theirs is opened", async () => {
  onTestFinished(rerunAfterChanges());
  await openWindow({
    board: ({ file }) => board(file === "B.java" ? [card({ stale: true })] : []),
    run_all: () => done(board([passing()])),
  });
  await click("file", 1);
  await shows("fixed-notice", "Fixed");
});

test("code that does not compile is tried once for each save, with no second message", async () => {
  onTestFinished(rerunAfterChanges());
  const calls = await openWindow({
    board: () => board([card()]),
    run_all: () => ({ kind: "codeError", problems: [] }),
  });
  await saveAnEdit();
  await saveAnEdit();
  expect([calls("run_all").length, all("error").length]).toEqual([2, 0]);
});

test("with Test on save off nothing runs, and a pass by luck is no fix", async () => {
  onTestFinished(rerunAfterChanges());
  onTestFinished(() => setRunOnSave(true));
  const calls = await openWindow({
    board: () => board([card()]),
    run_all: () => done(board([passing()])),
  });
  await click("run-all");
  expect([one("card").dataset.outcome, all("fixed").length]).toEqual(["passed", 0]);
  setRunOnSave(false);
  await saveAnEdit();
  expect(calls("run_all")).toHaveLength(1);
});

test("code changed to agree with a wrong belief is neither passed nor fixed", async () => {
  onTestFinished(rerunAfterChanges());
  const reference = { situation: "bothWrong" as const, summary: "Read the brief again." };
  await openWindow({
    board: () => board([card()]),
    run_all: () => done(board([passing({ reference })])),
  });
  await saveAnEdit();
  await shows("card", "Against the brief");
  await shows("announcer", "1 against the brief");
  expect(one("card").ariaLabel).toMatch(/^Against the brief/);
  expect(document.body.textContent).not.toMatch(/passed|fixed/i);
});
