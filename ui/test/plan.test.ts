import { expect, test, vi } from "vitest";
import type { Decision } from "../src/bindings";
import { assignment } from "./course-fixtures";
import { board, card, done } from "./fixtures";
import { plan, planCard } from "./plan-fixtures";
import {
  all,
  click,
  emit,
  enter,
  fill,
  later,
  one,
  openWindow,
  shows,
  started,
  valueIn,
} from "./window";

const bookmark = () => ({ mode: "plan", conversation: [] });
const first = planCard("a");

const asking = (id: string) => planCard(id, { question: `What about ${id}?`, isExample: false });

test("a question is answered while Hunch works on, and only then is the code's result shown", async () => {
  const { reply, release } = later();
  const answered = planCard("b", { decision: "accepted", isExample: false });
  const tried = plan([first, { ...answered, result: card() }, asking("d"), asking("c")]);
  const stored = [null, tried];
  const calls = await openWindow({
    bookmark,
    plan: () => stored.shift(),
    make_plan: () => reply,
    answer_plan: ({ text }) =>
      text === "lots"
        ? Promise.reject(new Error("Not a number"))
        : done(plan([first, answered, asking("c")])),
    try_answer: () => done(tried),
  });
  await fill("sheet-text", "Under 18 pays half.");
  await click("make-plan");
  expect(calls("make_plan")[0]?.source).toEqual({ kind: "text", text: "Under 18 pays half." });
  emit(calls("make_plan")[0]?.updates, plan([first, asking("b")], { complete: false }));
  await shows("plan-question", "What about b?");
  await enter("plan-answer", "lots");
  await shows("plan-question", "Not a number");
  expect(calls("try_answer")).toEqual([]);
  await enter("plan-answer", "2 * 9 + 5");
  await shows("last-answer", "Your code gave120");

  // This reply was made before the answer, and a better question must not replace the one on show.
  release(done(plan([first, asking("b")])));
  await vi.waitFor(() => expect(all("progress")).toEqual([]));
  await shows("plan-question", "What about c?");
  await shows("last-answer", "Your code gave120");
  expect(valueIn("plan-answer")).toBe("");
});

test("what the sheet does not say is listed for the lecturer", async () => {
  const calls = await openWindow({
    bookmark,
    plan: () => plan([asking("b")]),
    decide: ({ decision }) => plan([{ ...asking("b"), decision: decision as Decision }]),
  });
  await enter("plan-answer", "?");
  await shows("for-lecturer", "fare(17)");
  await click("ask-again");
  await enter("plan-answer", "-");
  expect(calls("decide").map(({ decision }) => decision)).toEqual([
    "unsaid",
    "proposed",
    "dropped",
  ]);
});

test("the questions are chosen again when the code has changed", async () => {
  const calls = await openWindow({
    bookmark,
    plan: () => plan([], { isBehind: true }),
    make_plan: () => done(plan([asking("b")])),
  });
  await shows("plan-question", "What about b?");
  expect(calls("make_plan").map(({ source }) => source)).toEqual([null]);
});

test("an empty folder gets the sheet's classes once the student agrees", async () => {
  const start = started();
  let files: string[] = [];
  const calls = await openWindow({
    startup: () => ({ ...start, opened: { ...start.opened, files: [], selected: null } }),
    list_files: () => files,
    sheet_classes: ({ create }) => {
      if (create) files = ["Fares.java"];
      return [{ file: "Fares.java", members: ["int fare(int age)"] }];
    },
    make_plan: () => done(plan([planCard("a", { decision: "accepted", waiting: true })])),
  });
  await click("start-from-sheet");
  await fill("sheet-text", "Write Fares.java.");
  await click("make-plan");
  expect(calls("sheet_classes").map(({ create }) => create)).toEqual([false]);
  await click("decide");
  await vi.waitFor(() => one("plan"));
  await click("plan-view-cards");
  await shows("plan-card", "Waiting");
});

test("a sheet that is refused stays in the box", async () => {
  await openWindow({ bookmark, make_plan: () => Promise.reject(new Error("That is other code")) });
  await fill("sheet-text", "Sort a list.");
  await click("make-plan");
  await shows("error", "That is other code");
  expect(valueIn("sheet-text")).toBe("Sort a list.");
});

test("cancelling shows the part of the plan that the engine kept", async () => {
  const { reply, release } = later();
  const stored = [null, plan([first], { complete: false })];
  await openWindow({
    bookmark,
    plan: () => stored.shift(),
    make_plan: () => reply,
    cancel_plan: () => release({ kind: "cancelled" }),
  });
  await click("plan-from-javadoc");
  await click("cancel");
  await shows("plan-partial", "some cases may be missing");
  await click("plan-view-cards");
  expect(all("plan-card")).toHaveLength(1);
});

test("a sheet can be a file, and in an exercise the brief", async () => {
  const picked = [null, "/fares.pdf"];
  const calls = await openWindow({
    bookmark,
    assignment: () => assignment(),
    pick_sheet: () => picked.shift(),
    make_plan: () => ({ kind: "cancelled" }),
  });
  for (const id of ["plan-from-file", "plan-from-file", "plan-from-brief"]) await click(id);
  expect(calls("make_plan").map(({ source }) => source)).toEqual([
    { kind: "file", path: "/fares.pdf" },
    { kind: "brief" },
  ]);
});

test("Accept all passes over questions and dropped cards, and a drop can be taken back", async () => {
  const cards = [
    first,
    planCard("b", { question: "What then?" }),
    planCard("c", { decision: "dropped" }),
  ];
  const calls = await openWindow({ bookmark, plan: () => plan(cards), decide: () => plan(cards) });
  expect(one("generate")).toHaveProperty("disabled", true);
  await click("accept-all");
  await click("plan-view-cards");
  await click("drop", 1);
  expect(calls("decide")).toEqual([
    { file: "A.java", ids: ["a"], decision: "accepted" },
    { file: "A.java", ids: ["c"], decision: "proposed" },
  ]);
});

test("a card's values are corrected in place", async () => {
  const calls = await openWindow({
    bookmark,
    plan: () => plan([first]),
    correct_plan: () => done(plan([first])),
  });
  await click("plan-view-cards");
  await click("slot");
  await enter("slot-input", "6");
  expect(calls("correct_plan")).toEqual([{ file: "A.java", id: "a", slot: 1, text: "6" }]);
});

test("a belief adds to the plan, about the selected card", async () => {
  const calls = await openWindow({
    bookmark,
    plan: () => plan([first]),
    add_to_plan: () => done(plan([first, planCard("b")])),
  });
  await click("plan-view-cards");
  await click("select-card");
  await enter("belief", "same with 0");
  expect(calls("add_to_plan")).toMatchObject([{ belief: "same with 0", focus: { card: "a" } }]);
  expect(all("plan-card")).toHaveLength(2);
});

test("a generated test that fails shows the sheet beside the result", async () => {
  const accepted = planCard("a", { decision: "accepted" });
  const broken = plan([{ ...accepted, result: card() }], {
    requirements: [
      {
        id: 0,
        text: "Under 18 pays half.",
        about: [],
        standing: "broken",
        checked: "1 case fails",
      },
    ],
    missing: ["refund(int)"],
  });
  const boards = [board(), board([card({ origin: "plan", quote: accepted.quote })])];
  await openWindow({
    bookmark,
    plan: () => plan([accepted]),
    board: () => boards.shift(),
    generate: () => done(broken),
  });
  await click("generate");
  expect(one("plan-card").textContent).toMatch(/Under 18 pays half.*Your code gave120/);
  await click("plan-view-requirements");
  expect(one("requirement").dataset.standing).toBe("broken");
  await shows("checked", "1 case fails");
  await shows("plan-missing", "refund(int)");
  await click("mode-test");
  await shows("quote", "Under 18 pays half.");
});

test("a plan is discarded only when confirmed", async () => {
  const calls = await openWindow({ bookmark, plan: () => plan([first]) });
  await click("discard-plan");
  await click("dialog-close");
  expect(calls("discard_plan")).toEqual([]);
  await click("discard-plan");
  await click("decide");
  expect(all("sheet-text")).toHaveLength(1);
});
