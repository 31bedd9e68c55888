import { expect, onTestFinished, test } from "vitest";
import { rerunAfterDataChanges } from "../src/state/data";
import { board, card, done } from "./fixtures";
import { click, emit, later, openWindow, settle, shows } from "./window";

test("cards run again once after a data file changes, but not while a program is running", async () => {
  onTestFinished(rerunAfterDataChanges());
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
