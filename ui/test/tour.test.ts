import { beforeEach, expect, test } from "vitest";
import type { CardView } from "../src/bindings";
import { recallTour } from "../src/state/tour";
import { opened } from "./course-fixtures";
import { board, card, done, game, verdict } from "./fixtures";
import { sample } from "./setup-fixtures";
import { all, click, enter, one, openWindow, shows, started, valueIn, type Script } from "./window";

const passed = (id: string) => card({ id, verdict: verdict({ outcome: "passed" }) });
const checked = (made: CardView) => done({ board: board([made]), added: [made.id] });
const guessed = (outcome: string) => done({ outcome, message: "", card: card(), game: game(null) });
const step = () => all("tour")[0]?.dataset.step;

const welcome = (script: Script = {}) =>
  openWindow({
    startup: () => started({ opened: null, samples: [sample] }),
    open_sample: () => ({ ...opened("factorial"), suggestions: sample.beliefs }),
    discover: () => done(game(null)),
    ...script,
  });

beforeEach(() => {
  localStorage.clear();
  recallTour();
});

test("each step waits for the student to do it, and the end is remembered", async () => {
  const beliefs = [passed("true"), card(), passed("throws")].map(checked);
  const guesses = ["wrong", "found"].map(guessed);
  await welcome({
    check: () => beliefs.shift(),
    take_actual: () => done(board([passed("one")])),
    guess: () => guesses.shift(),
  });
  await click("start-tour");
  await enter("belief", "4 gives 24");
  expect(step()).toBe("believe");
  await shows("tour", "That belief is true");
  await click("tour-say");
  expect(valueIn("belief")).toBe("i think 5 should give 100");
  await click("send");
  expect(step()).toBe("correct");
  await click("take-actual");
  expect(step()).toBe("cover");
  await enter("belief", "-1 throws");
  expect(step()).toBe("discover");
  await click("mode-discover");
  await enter("belief", "4 gives 5");
  expect(step()).toBe("guess");
  await enter("belief", "4 gives 24");
  expect(step()).toBe("finish");
  await click("tour-own-code");
  recallTour();
  expect([all("tour-offer").length, all("start-tour").length]).toEqual([0, 1]);
});

test("a sample that was used before starts at the first step, in Test", async () => {
  await welcome({
    board: () => board([card()]),
    bookmark: () => ({ mode: "hunt", conversation: [] }),
  });
  await click("start-tour");
  expect([step(), one("mode-test").getAttribute("aria-pressed")]).toEqual(["believe", "true"]);
  await click("tour-next");
  await click("mode-plan");
  await click("tour-return");
  expect([step(), one("mode-test").getAttribute("aria-pressed")]).toEqual(["correct", "true"]);
});

test("leaving the sample ends the tour, which stays on offer until it is declined", async () => {
  await welcome();
  await click("start-tour");
  await click("home");
  await click("sample-factorial");
  expect(step()).toBeUndefined();
  await click("home");
  await click("decline-tour");
  recallTour();
  expect(all("tour-offer")).toEqual([]);
});

test("a project from the command line opens without the tour, which help can start", async () => {
  await welcome({ startup: () => started() });
  expect([...all("tour"), ...all("tour-offer")]).toEqual([]);
  await click("help");
  await click("start-tour");
  expect([step(), all("shortcuts")]).toEqual(["believe", []]);
});

test("a sample that cannot be opened says why, and starts nothing", async () => {
  await welcome({ open_sample: () => Promise.reject(new Error("The disk is full")) });
  await click("start-tour");
  await shows("error", "The disk is full");
  expect(step()).toBeUndefined();
});
