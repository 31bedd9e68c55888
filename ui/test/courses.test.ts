import { afterEach, expect, test, vi } from "vitest";
import type { AttemptView } from "../src/bindings";
import { sit } from "../src/state/exam";
import { assignment, attemptView, examReport, opened, pack } from "./course-fixtures";
import { done } from "./fixtures";
import { all, click, enter, one, openWindow, settle, shows, typeCode } from "./window";

const HOUR = 3_600_000;
const shelf = (attempts: AttemptView[] = []) => ({ packs: [pack({ attempts })], problems: [] });
const inAttempt = (attempt: AttemptView) => assignment({ attempt, heldBack: true, hints: [] });

afterEach(() => {
  sit(null);
  vi.useRealTimers();
});

/** Only the countdown's clock is false, so the page still settles in real time. */
const stopClock = () => vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });

async function sleepFor(ms: number) {
  vi.setSystemTime(Date.now() + ms);
  vi.advanceTimersByTime(1000);
  await settle();
}

test("the sample pack leads to a brief, with one hint at a time", async () => {
  let inside = false;
  const calls = await openWindow({
    packs: () => (inside ? shelf() : { packs: [], problems: [] }),
    add_sample_pack: () => ({ id: "first", shelf: shelf() }),
    open_exercise: ({ exercise }) => {
      inside = true;
      return opened(exercise as string);
    },
    assignment: () => (inside ? assignment() : null),
  });
  await click("courses");
  await click("add-sample-pack");
  await click("exercise");
  await shows("brief", "Children pay half.");
  expect(all("brief-hint")).toEqual([]);
  await click("next-hint");
  expect(all("brief-hint").map((hint) => hint.textContent)).toEqual(["Use if."]);
  await click("switch-exercise", 1);
  expect(calls("open_exercise")[1]).toEqual({ pack: "first", exercise: "grades", attempt: null });
});

test("edits are still in the editor after a visit to Courses", async () => {
  await openWindow({ packs: () => shelf() });
  await typeCode("// mine ");
  await click("courses");
  await click("leave-courses");
  await shows("editor", "// mine");
});

test("a pack named at start-up is on show, and a failed build lists its problems", async () => {
  await openWindow({
    startup: () => ({ opened: null, samples: [], problem: null, pack: "second" }),
    packs: () => ({ packs: [pack(), pack({ id: "second" })], problems: [] }),
    build_pack: () => Promise.reject(new Error("No brief\nNo solution")),
  });
  expect(one("pack").dataset.pack).toBe("second");
  await click("build-pack");
  expect(all("build-problem").map((line) => line.textContent)).toEqual(["No brief", "No solution"]);
});

test("an attempt needs sensible minutes, and finishes when confirmed", async () => {
  const attempt = attemptView("early", HOUR);
  const calls = await openWindow({
    packs: () => shelf(),
    start_attempt: () => attempt,
    open_exercise: () => opened("fares"),
    finish_attempt: () => done(examReport(attempt)),
    export_report: () => "/home/report.csv",
  });
  await click("courses");
  for (const minutes of ["0", "601", "1.5", "", "60"]) await enter("attempt-minutes", minutes);
  expect(calls("start_attempt")).toEqual([{ pack: "first", minutes: 60 }]);
  expect(calls("open_exercise")).toEqual([{ pack: "first", exercise: "fares", attempt: "early" }]);
  await click("finish-attempt");
  expect(calls("finish_attempt")).toEqual([]);
  await click("decide");
  await shows("report-hidden", "3 of 4");
  expect(all("countdown")).toEqual([]);
  await click("export-csv");
  expect(calls("export_report")).toEqual([{ id: "early", format: "csv" }]);
  await shows("exported", "report.csv");
});

test("the deadline saves the editor and then marks, even after a sleep", async () => {
  stopClock();
  const attempt = attemptView("late", HOUR);
  const order: string[] = [];
  await openWindow({
    assignment: () => inAttempt(attempt),
    save_file: () => order.push("save") && { kind: "saved", stamp: "second" },
    finish_attempt: () => order.push("mark") && done(examReport(attempt)),
  });
  expect(one("countdown").textContent).toBe("1:00:00 left");
  await typeCode("// last ");
  await click("finish-attempt");
  await sleepFor(2 * HOUR);
  await shows("report", "Fares");
  expect(order).toEqual(["save", "mark"]);
  expect(all("decide")).toEqual([]);
});

test("marking that fails is offered again, but never repeats by itself", async () => {
  stopClock();
  const attempt = attemptView("stuck", 500);
  const calls = await openWindow({
    packs: () => shelf([attempt]),
    assignment: () => inAttempt(attempt),
    finish_attempt: () => Promise.reject(new Error("The disk is full")),
  });
  await sleepFor(0);
  await shows("error", "The disk is full");
  await shows("attempt", "Time is up");
  await click("leave-courses");
  await sleepFor(HOUR);
  expect(calls("finish_attempt")).toHaveLength(1);
  await click("see-report");
  expect(calls("finish_attempt")).toHaveLength(2);
});
