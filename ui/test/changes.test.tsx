import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import type { ChangeResult } from "../src/bindings";
import { ChangeStrip } from "../src/components/changes/ChangeStrip";
import { changeRun, recallRunOnSave, runOnSave, setRunOnSave } from "../src/state/changes";
import { awkward, unfolded } from "./awkward";
import { done, fileView } from "./fixtures";
import { all, click, emit, later, one, openWindow, settle, shows, typeCode } from "./window";

const result = (name: string, changes: Partial<ChangeResult> = {}): ChangeResult => ({
  name,
  outcome: "failed",
  detail: "expected 5, got 10",
  file: "B.java",
  line: 2,
  failedBefore: false,
  ...changes,
});

const passing = result("adults", { outcome: "passed", detail: null });
const ran = (tests: ChangeResult[]) => done({ tests, changed: ["A.java"], notices: [] });

async function saveAnEdit() {
  await typeCode("// edit ");
  await click("save");
}

afterEach(() => setRunOnSave(true));

test("the first new failure shows while the rest still run, and leads to its line", async () => {
  const { reply, release } = later();
  const calls = await openWindow({ run_changed: () => reply });
  await saveAnEdit();
  const events = calls("run_changed")[0]?.events;
  const [old, fresh] = [result("seniors", { failedBefore: true }), result("children")];
  emit(events, { kind: "ranked", total: 3, changed: [] });
  emit(events, { kind: "result", result: old });
  await shows("change-headline", "Already failing before this change: seniors");
  emit(events, { kind: "result", result: fresh });
  await shows("change-headline", "This change broke: children");
  await shows("change-detail", "expected 5, got 10");
  await shows("change-count", "2 of 3 run");
  await click("change-jump");
  expect(one("file", 1).getAttribute("aria-current")).toBe("true");
  release(ran([old, fresh, passing]));
  await shows("change-count", "2 of 3 failed");
  await click("show-changes");
  expect(all("change-result")).toHaveLength(3);
});

test("a save runs the tests once, and so does a change from another editor", async () => {
  let stamp = "first";
  const calls = await openWindow({
    open_file: () => ({ ...fileView("A.java"), stamp }),
    run_changed: () => ran([passing]),
  });
  const runsAfter = async (files: string[]) => {
    emit(calls("watch")[0]?.changes, { files, fromCards: [], data: [], cards: false });
    await settle();
    return calls("run_changed").length;
  };
  await saveAnEdit();
  stamp = "second";
  expect(await runsAfter(["A.java"])).toBe(1);
  expect(await runsAfter(["notes.txt"])).toBe(1);
  expect(await runsAfter(["B.java"])).toBe(2);
  stamp = "third";
  expect(await runsAfter(["A.java"])).toBe(3);
  await shows("change-headline", "Nothing broke: 1 test passed");
});

test("an older run cannot speak over a newer one", async () => {
  const { reply, release } = later();
  const replies = [reply, ran([passing])];
  const calls = await openWindow({ run_changed: () => replies.shift() });
  await saveAnEdit();
  await saveAnEdit();
  emit(calls("run_changed")[0]?.events, { kind: "result", result: result("children") });
  release({ kind: "cancelled" });
  await settle();
  expect(one("change-headline").textContent).toBe("Nothing broke: 1 test passed");
});

test.each([
  ["there are no tests", ran([])],
  ["the code does not compile", { kind: "codeError", problems: [] }],
])("nothing is said when %s", async (_, reply) => {
  const calls = await openWindow({ run_changed: () => reply });
  await saveAnEdit();
  expect(calls("run_changed")).toHaveLength(1);
  expect([...all("change-strip"), ...all("error")]).toEqual([]);
});

test("the switch stops the run and later ones, and is remembered", async () => {
  const calls = await openWindow({ run_changed: () => later().reply });
  await saveAnEdit();
  await click("run-on-save");
  await saveAnEdit();
  expect([calls("run_changed").length, calls("stop_changed").length]).toEqual([1, 1]);
  runOnSave.value = true;
  recallRunOnSave();
  expect(runOnSave.value).toBe(false);
});

test("a test's name and message never become HTML", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const results = [result(text, { detail: text, file: text })];
      const [state, notices] = ["done" as const, [text]];
      changeRun.value = { state, stage: text, total: 1, results, notices, problem: text };
      unfolded(<ChangeStrip />);
      expect(document.querySelector("[planted]")).toBeNull();
      expect(one("change-headline").textContent).toBe(`This change broke: ${text}`);
      expect(one("change-result").textContent).toContain(text);
    }),
    { numRuns: 30 },
  );
});
