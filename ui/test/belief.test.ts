import { expect, test, vi } from "vitest";
import { board, card, done } from "./fixtures";
import {
  all,
  click,
  emit,
  enter,
  fill,
  hit,
  later,
  one,
  openWindow,
  press,
  settle,
  shows,
  valueIn,
} from "./window";

const checked = done({ board: board([card()]), added: ["one"] });
const question = (text: string) => ({
  kind: "question",
  question: { text, choices: ["a", "b"], placeholder: "a number" },
});

test("a belief becomes a card, and Up brings it back", async () => {
  await openWindow({ check: () => checked });
  await enter("belief", "5 gives 100");
  await shows("summary", "expected 100, got 120");
  expect(one("test-source").textContent).toBe(card().test);
  expect(document.querySelector("[role=status][aria-live]")?.textContent).toContain("Failed");
  expect(valueIn("belief")).toBe("");
  await press("belief", "ArrowUp");
  expect(valueIn("belief")).toBe("5 gives 100");
});

test("answers accumulate, and the belief stays until it has a card", async () => {
  const replies = [question("Which?"), question("What?"), checked];
  const calls = await openWindow({ check: () => replies.shift() });
  await enter("belief", "5");
  await click("choice", 1);
  await shows("question", "What?");
  expect(valueIn("belief")).toBe("5");
  await enter("answer", "100");
  expect(calls("check")[2]?.answers).toEqual([
    { kind: "choice", index: 1 },
    { kind: "text", text: "100" },
  ]);
  expect(all("question")).toEqual([]);
});

test("a long list is narrowed and chosen from with the keyboard", async () => {
  const choices = Array.from({ length: 40 }, (_, at) => `method${at}(?) returns ?`);
  const list = { kind: "question", question: { text: "Which?", choices, placeholder: null } };
  const calls = await openWindow({ check: () => list });
  const narrowing = () => vi.waitFor(() => expect(document.activeElement).toBe(one("narrow")));
  await enter("belief", "it works");
  await narrowing();
  await hit("ArrowDown");
  await hit("End");
  await hit("ArrowUp");
  expect(document.activeElement?.textContent).toBe(choices[38]);
  await fill("narrow", "METHOD3 returns");
  expect(all("choice")).toHaveLength(11);
  await click("choice", 2);
  await narrowing();
  await fill("narrow", "method17");
  await hit("Enter");
  expect(calls("check")[2]?.answers).toEqual([31, 17].map((index) => ({ kind: "choice", index })));
});

test("a value that will not do stays for mending, and Back takes an answer back", async () => {
  const texts = ["Which?", "What is n?", "It needs a number. What is n?", "And m?", "And k?"];
  const calls = await openWindow({ check: () => question(texts.shift() ?? "") });
  await enter("belief", "it works");
  expect(all("step-back")).toEqual([]);
  await click("choice");
  await enter("answer", "1O");
  expect(valueIn("answer")).toBe("1O");
  await enter("answer", "10");
  expect(valueIn("answer")).toBe("");
  await click("step-back");
  await shows("question", "What is n?");
  expect(valueIn("answer")).toBe("10");
  await enter("answer", "11");
  const typed = ["1O", "11"].map((text) => ({ kind: "text", text }));
  expect(calls("check")[4]?.answers).toEqual([{ kind: "choice", index: 0 }, ...typed]);
});

test("the signs for white space in exact output are explained", async () => {
  const [plain, same] = [card(), { text: "Total:·", differs: false }];
  const difference = { expected: [same], actual: [same, { text: "↵\n", differs: true }] };
  const transcript = [{ kind: "out" as const, text: "Total: \n", matched: false }];
  const exact = { ...plain, id: "two", verdict: { ...plain.verdict, difference, transcript } };
  await openWindow({ board: () => board([plain, exact]) });
  expect(all("space-key").map((key) => key.textContent)).toEqual(["· space↵ new line"]);
});

test.each(["  ", "x".repeat(501)])("an empty or long belief is refused (%#)", async (belief) => {
  const calls = await openWindow();
  await enter("belief", belief);
  expect(all("error")).toHaveLength(1);
  expect(calls("check")).toEqual([]);
});

test("an error keeps the belief", async () => {
  await openWindow({ check: () => Promise.reject(new Error("No model")) });
  await enter("belief", "5 gives 100");
  await shows("error", "No model");
  expect(valueIn("belief")).toBe("5 gives 100");
});

test("progress streams, and cancelling is not an error", async () => {
  const { reply, release } = later();
  const calls = await openWindow({
    check: () => reply,
    cancel: () => release({ kind: "cancelled" }),
  });
  await enter("belief", "5 gives 100");
  emit(calls("check")[0]?.progress, { stage: "Compiling", fraction: null });
  await shows("progress", "Compiling");
  await click("cancel");
  expect([...all("progress"), ...all("error")]).toEqual([]);
});

test("a late verdict does not land on another file", async () => {
  const { reply, release } = later();
  await openWindow({ check: () => reply });
  await enter("belief", "5 gives 100");
  await click("file", 1);
  release(checked);
  await settle();
  expect(all("card")).toEqual([]);
});

test("a refused value stays in place with the reason", async () => {
  const calls = await openWindow({
    board: () => board([card()]),
    correct: ({ text }) =>
      text === "120" ? done(board([card()])) : Promise.reject(new Error("Not a number")),
  });
  await click("slot");
  await enter("slot-input", "banana");
  await shows("card", "Not a number");
  await enter("slot-input", "120");
  expect(calls("correct")[1]).toMatchObject({ id: "one", slot: 0, text: "120" });
  expect([...all("slot-input"), ...all("error")]).toEqual([]);
});
