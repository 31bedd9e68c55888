import { expect, test, vi } from "vitest";
import type { Situation } from "../src/bindings";
import { holdings } from "./course-fixtures";
import { board, card, verdict } from "./fixtures";
import { all, click, one, openWindow, shows } from "./window";

test("a similar problem is shown with the cases still to test", async () => {
  const similar = {
    title: "Factorial",
    similarity: 0.9,
    tests: 5,
    coverage: { line: 1, branch: 1 },
    untested: ["zero"],
  };
  const calls = await openWindow({ board: () => board([card()]), similar: () => similar });
  await shows("similar", "5 tests");
  await click("show-similar");
  await shows("untested", "zero");
  expect(calls("similar")).toEqual([{ file: "A.java" }]);
});

test("a search that fails shows nothing", async () => {
  const calls = await openWindow({
    board: () => board([card()]),
    similar: () => Promise.reject(new Error("No index")),
  });
  await vi.waitFor(() => expect(calls("similar")).toHaveLength(1), 5000);
  await click("show-test");
  expect([...all("similar"), ...all("error")]).toEqual([]);
});

test("the library deletes, stops learning, and clears only when confirmed", async () => {
  const calls = await openWindow({
    holdings: () => holdings(["Fares", "Grades"]),
    forget_entry: () => holdings(["Fares"]),
    set_learning: ({ on }) => ({ ...holdings(["Fares"]), learning: on }),
    clear_library: () => holdings([]),
  });
  await click("library");
  await click("forget", 1);
  expect(calls("forget_entry")).toEqual([{ id: "Grades" }]);
  await click("learning");
  expect(one("learning").getAttribute("aria-checked")).toBe("false");
  await click("clear-library");
  await click("dialog-close", 1);
  expect(calls("clear_library")).toEqual([]);
  await click("clear-library");
  await click("decide");
  await shows("library-empty", "nothing of yours");
  await click("dialog-close");
});

test.each<[Situation, string, string, number]>([
  ["bothRight", "right", "right", 1],
  ["codeWrong", "right", "wrong", 0],
  ["ideaWrong", "wrong", "right", 1],
  ["bothWrong", "wrong", "wrong", 0],
])("%s marks the idea %s and the code %s", async (situation, idea, code, offers) => {
  await openWindow({ board: () => board([card({ reference: { situation, summary: "" } })]) });
  expect(one("reference-idea").textContent).toBe(`Your idea: ${idea}`);
  expect(one("reference-code").textContent).toBe(`Your code: ${code}`);
  expect(all("take-actual")).toHaveLength(offers);
});

test("a belief judged before there is code is not called outdated", async () => {
  const early = card({
    verdict: verdict({ outcome: "outdated" }),
    reference: { situation: "beliefRight", summary: "That is what the exercise asks." },
  });
  await openWindow({ board: () => board([early]) });
  await shows("card", "Not run on your code");
  expect(document.body.textContent).not.toMatch(/outdated|no longer fits/i);
});
