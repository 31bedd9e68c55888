import { afterEach, expect, test } from "vitest";
import type { Gradebook, Loss, Student } from "../src/bindings";
import { openDropped } from "../src/state/dropping";
import { sit } from "../src/state/exam";
import { closeClass } from "../src/state/marking";
import { assignment, attemptView, mark, pack } from "./course-fixtures";
import { done } from "./fixtures";
import { all, click, one, openWindow, settle, shows, started } from "./window";

const loss: Loss = {
  test: "FaresTest.at_18",
  title: "At 18",
  lost: 1,
  cases: { got: 0, of: 1 },
  steps: "assertEquals(10, Fares.of(18));",
  failures: [
    { case: null, reason: "", expected: "10", actual: "<b>5</b>", file: null, line: null },
  ],
};

const student = (name: string, points: number, flags: string[] = []): Student => ({
  submission: `${name}_1`,
  name,
  id: "1",
  late: false,
  attempts: 1,
  status: "marked",
  points,
  flags,
  marks: [mark({ points, losses: [loss] })],
  files: [{ path: "Fares.java", fate: { kind: "marked" } }],
});

const book: Gradebook = {
  pack: "first",
  title: "First steps",
  download: "/all.zip",
  platform: "Moodle",
  outOf: 10,
  students: [student("Zoë", 9, ["Two files."]), student("Émile", 10), student("<i>Bo</i>", 2)],
  others: [{ path: "late.7z", fate: { kind: "notRead", why: "it is packed" } }],
  warnings: [],
  summary: { marked: 3, missing: 0, broken: 0, flagged: 1, unread: 1, hardest: [] },
};

const names = () => all("student").map((each) => each.textContent);

afterEach(() => {
  closeClass();
  sit(null);
});

async function marked() {
  const calls = await openWindow({
    packs: () => ({ packs: [pack()], problems: [] }),
    mark_class: () => done(book),
    student_code: ({ submission }) => [["Fares.java", `// ${submission as string}`]],
    open_grading_sheet: ({ path }) => [path, ["Lab 1 (5)", "Lab 2 (6)"]],
    save_marks: () => ({ csv: "/m.csv", report: "/m-report", sheet: null, notices: [] }),
  });
  await click("courses");
  await openDropped("/all.zip");
  await settle();
  return calls;
}

test("a dropped download is marked, sorted, and shown beside each student's code", async () => {
  const calls = await marked();
  expect(calls("mark_class")[0]).toMatchObject({ pack: "first", path: "/all.zip" });
  await shows("class-summary", "late.7z not read: it is packed");
  expect(names()).toEqual(["Zoë", "<i>Bo</i>", "Émile"]);
  await click("sort-points");
  await click("sort-points");
  expect(names()).toEqual(["Émile", "Zoë", "<i>Bo</i>"]);
  await click("student");
  await click("next-student");
  await shows("student-code", "// Zoë_1");
  await shows("flag", "Two files.");
  await shows("loss", "expected 10, got <b>5</b>");
});

test("marks go into a grading sheet only once its column is chosen", async () => {
  const calls = await marked();
  await openDropped("/grades.csv");
  await click("save-marks");
  expect(calls("save_marks")).toEqual([]);
  const select = one("sheet-column") as HTMLSelectElement;
  select.value = "Lab 2 (6)";
  select.dispatchEvent(new Event("change"));
  await click("save-marks");
  expect(calls("save_marks")).toEqual([
    { sheet: ["/grades.csv", "Lab 2 (6)"], withFlagged: false },
  ]);
  await shows("marks-saved", "/m.csv");
});

test("checking a solution gives inputs and values, and no bug's name", async () => {
  await openWindow({
    assignment: () => assignment(),
    check_solution: () => done(mark({ losses: [loss], gaps: [loss] })),
  });
  await click("check-solution");
  await shows("checked", "passes 3 of your lecturer’s 4 tests");
  await shows("gap", "Fares.of(18)");
  expect(one("checked").textContent).not.toContain("off by one");
});

test("the welcome screen shows the clock of an attempt that began before this start", async () => {
  const attempts = [attemptView("first-1", 600_500)];
  await openWindow({
    startup: () => started({ opened: null }),
    packs: () => ({ packs: [pack({ attempts })], problems: [] }),
  });
  one("welcome-courses");
  await shows("countdown", "10:0");
});
