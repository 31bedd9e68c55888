import { expect, test } from "vitest";
import { assignment } from "./course-fixtures";
import { board, card, done } from "./fixtures";
import { plan, planCard } from "./plan-fixtures";
import { all, click, emit, enter, fill, later, one, openWindow, shows, valueIn } from "./window";

const bookmark = () => ({ mode: "plan", conversation: [] });
const first = planCard("a");

test("a pasted sheet streams its cards into groups", async () => {
  const { reply, release } = later();
  const calls = await openWindow({ bookmark, make_plan: () => reply });
  await fill("sheet-text", "Under 18 pays half.");
  await click("make-plan");
  expect(calls("make_plan")[0]?.source).toEqual({ kind: "text", text: "Under 18 pays half." });
  emit(calls("make_plan")[0]?.updates, plan([first], { complete: false }));
  await shows("group-normal", "fare(17) returns 5");
  expect(one("accept")).toHaveProperty("disabled", true);
  release(done(plan([first, planCard("b", { group: "boundary" })])));
  await shows("group-boundary", "Under 18 pays half.");
  await shows("working", "10 / 2");
  expect(one("accept")).toHaveProperty("disabled", false);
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
    cancel: () => release({ kind: "cancelled" }),
  });
  await click("plan-from-javadoc");
  await click("cancel");
  await shows("plan-partial", "some cases may be missing");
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
  await click("drop", 2);
  expect(calls("decide")).toEqual([
    { file: "A.java", ids: ["a"], decision: "accepted" },
    { file: "A.java", ids: ["c"], decision: "proposed" },
  ]);
});

test("a card's question is answered, and its values corrected, in place", async () => {
  const calls = await openWindow({
    bookmark,
    plan: () => plan([planCard("a", { question: "What does 18 pay?" })]),
    answer_plan: ({ text }) =>
      text === "10" ? done(plan([first])) : Promise.reject(new Error("Not a number")),
    correct_plan: () => done(plan([first])),
  });
  await enter("plan-answer", "lots");
  await shows("plan-question", "Not a number");
  await enter("plan-answer", "10");
  expect(all("plan-question")).toEqual([]);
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
  await click("select-card");
  await enter("belief", "same with 0");
  expect(calls("add_to_plan")).toMatchObject([{ belief: "same with 0", focus: { card: "a" } }]);
  expect(all("plan-card")).toHaveLength(2);
});

test("a generated test that fails shows the sheet beside the result", async () => {
  const accepted = planCard("a", { decision: "accepted" });
  const broken = plan([{ ...accepted, result: card() }], {
    requirements: [{ id: 0, text: "Under 18 pays half.", about: [], standing: "broken" }],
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
