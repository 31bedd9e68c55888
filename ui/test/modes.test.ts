import { expect, test } from "vitest";
import { board, bug, card, done, game } from "./fixtures";
import { all, click, emit, enter, later, one, openWindow, shows, valueIn } from "./window";

const checked = done({ board: board([card()]), added: ["one"] });

test("a guess uncovers a read-only card and ends the game", async () => {
  await openWindow({
    discover: () => done(game(null)),
    guess: () => done({ outcome: "found", message: "Yes.", card: card(), game: game(card()) }),
  });
  await click("mode-discover");
  expect(one("game-card").dataset.state).toBe("hidden");
  await enter("belief", "5 gives 120");
  await shows("game-found", "1 of 1");
  await shows("game-done", "every case");
  expect([...all("slot"), ...all("delete")]).toEqual([]);
});

test("a belief in the hunt says which bug it caught", async () => {
  const hunts = [
    { caught: 0, total: 1, bugs: [bug("survived"), bug("undecided", "other")], note: null },
    { caught: 1, total: 1, bugs: [bug("caught")], note: null },
  ];
  await openWindow({ hunt: () => done(hunts.shift()), check: () => checked });
  await click("mode-hunt");
  await click("hunt-start");
  expect(all("bug").map(({ dataset }) => dataset.status)).toEqual(["survived"]);
  await enter("belief", "0 gives 1");
  await shows("hunt-score", "Your tests caught 1 of 1");
  await shows("hunt-news", "1 more bug");
  expect(all("card")).toHaveLength(1);
});

test("a console run takes input and becomes a test", async () => {
  const { reply, release } = later();
  const calls = await openWindow({
    run_console: () => reply,
    type_line: () =>
      release(done({ summary: "Ended.", canKeep: true, suggested: "40", files: [] })),
    keep_console: () => checked,
  });
  await click("run");
  const events = calls("run_console")[0]?.events;
  emit(events, { kind: "piece", piece: { kind: "out", text: "How many?", matched: false } });
  emit(events, { kind: "waiting" });
  await shows("console", "How many?");
  await enter("console-input", "4");
  expect(calls("type_line")).toEqual([{ line: "4" }]);
  expect(valueIn("console-expected")).toBe("40");
  await click("console-keep");
  expect(all("card")).toHaveLength(1);
});

test("a belief stops a program that is waiting for input", async () => {
  const { reply, release } = later();
  await openWindow({
    run_console: () => reply,
    cancel: () => release({ kind: "cancelled" }),
    check: () => checked,
  });
  await click("run");
  await enter("belief", "5 gives 100");
  await shows("summary", "expected 100");
});
