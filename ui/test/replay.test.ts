import axe from "axe-core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { About, ObjectView } from "../src/bindings";
import { lastRepeat, nextRunOf, stepOver } from "../src/text/steps";
import { mentions } from "../src/text/why";
import { assignment } from "./course-fixtures";
import { board, card, done, verdict } from "./fixtures";
import { answer, momentAt, recording, refers, slot, suspects, table } from "./replay-fixtures";
import {
  all,
  click,
  enter,
  fill,
  hit,
  later,
  one,
  openWindow,
  settle,
  shows,
  valueIn,
  type Script,
} from "./window";

const ENGINE: Script = {
  board: () => board([card()]),
  replay_card: () => done(recording()),
  replay_console: () => done(recording({ failed: false, question: null })),
  replay_moment: ({ step }) => momentAt(step as number),
  replay_rounds: () => table(),
  replay_why: ({ about }) => {
    const asked = about as About;
    return answer(asked.kind === "value" ? `Why ${asked.origin}?` : "Why is it 10.0?");
  },
  replay_suspects: () => done(suspects),
  run_console: () => done({ summary: "It ended.", canKeep: false, suggested: "", files: [] }),
};

async function openReplay(script: Script = {}, entrance = "replay-card") {
  const calls = await openWindow({ ...ENGINE, ...script });
  await click(entrance);
  await shows("replay", "");
  return calls;
}

const textOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
const currentLine = () => textOf(".replay-code [aria-current] .line-code")[0]?.trim();

test("the keys and the timeline move through the code, the stack, the variables and the output", async () => {
  await openReplay();
  expect(document.activeElement).toBe(one("timeline"));
  await hit("ArrowLeft");
  await shows("step-position", "Step 1 of 11");
  await shows("replay-output", "Nothing yet");
  for (let times = 0; times < 4; times++) await hit("ArrowRight");
  expect(currentLine()).toBe("return 3 / 2 * h;");
  expect(textOf(".frame h4")).toEqual(["Rate.of line 3", "Pay.total line 5"]);
  await hit("ArrowRight");
  await shows("step-caption", "Line 5. sum became 4.0.");
  expect(textOf(".memory [data-changed]")).toEqual(["sum is 4.0 (changed)"]);
  expect(textOf(".replay-output pre")).toEqual(["one\n"]);
  await hit("ArrowLeft", { shiftKey: true });
  await shows("step-position", "Step 3 ");
  await hit("End");
  expect([currentLine(), ...textOf(".replay-output pre")]).toEqual(["return sum;", "one\ntwo\n"]);
  await fill("timeline", "1");
  expect(currentLine()).toBe("double sum = 0;");
  await click("ran-line", 3);
  await shows("step-position", "Step 6 ");
});

test("a drag asks for one step at a time, and ends on the last", async () => {
  const slow = later();
  const calls = await openReplay({
    replay_moment: ({ step }) => (step === 1 ? slow.reply : momentAt(step as number)),
  });
  for (const step of [1, 2, 3, 10]) await fill("timeline", `${step}`);
  slow.release(momentAt(1));
  await shows("step-caption", "Line 6");
  expect(calls("replay_moment").map(({ step }) => step)).toEqual([0, 1, 10]);
});

test("each reference to an object on show gets an arrow, even round a cycle", async () => {
  const node = (id: number, next: number): ObjectView => {
    return { id, kind: "object", class: "Node", slots: [refers("next", next)], more: 0 };
  };
  const long: ObjectView = {
    id: 3,
    kind: "list",
    class: "List",
    slots: [slot("0", "1")],
    more: 99,
  };
  const statics = [refers("Pay.beyond", 61)];
  const objects = [node(2, 1), node(1, 2), long];
  await openReplay({ replay_moment: () => momentAt(0, { objects, statics, framesLeftOut: 900 }) });
  await vi.waitFor(() => expect(all("arrow")).toHaveLength(3));
  expect(textOf(".object h4")).toEqual(["Node #1", "Node #2", "List #3"]);
  expect(textOf(".statics li")).toEqual(["Pay.beyond int[]"]);
  await shows("replay-memory", "and 99 more");
  await shows("frames-left-out", "900 more calls");
});

test("a loop is a table from the start, and a long run says what it left out", async () => {
  const gap = { before: 6, steps: 4000, text: "4,000 steps are left out." };
  await openReplay({
    replay_card: () => done(recording({ gap })),
    replay_rounds: () => table([1, ...Array.from({ length: 80 }, (_, at) => 1002 + at)]),
  });
  await shows("replay-loop", "The loop on line 4 of A.java");
  await shows("rounds-left-out", "1000 rounds left out");
  await shows("replay-loop", "Later rounds");
  expect(all("round")).toHaveLength(50);
  one("replay-gap").querySelector("button")?.click();
  await shows("step-caption", "After the steps that were left out");
  expect(one("round", 1).getAttribute("aria-current")).toBe("step");
  one("round").querySelector("button")?.click();
  await shows("step-caption", "sum became");
});

test("the table follows the loop that the run is in, once the stepping rests", async () => {
  await openReplay({
    replay_rounds: ({ step }) => ({ ...table(), line: step === 8 ? 40 : 4 }),
  });
  await shows("replay-loop", "line 4 of");
  for (const step of [2, 3, 4, 8]) await fill("timeline", `${step}`);
  await shows("replay-loop", "line 40 of");
});

test("a click on the result gives the chain, whose parts can be followed and come back from", async () => {
  const calls = await openReplay({}, "actual");
  expect(calls("replay_why")).toEqual([{ replay: 7, about: { kind: "result" } }]);
  await shows("part", "3 / 2 was 1");
  await shows("fault", "Integer division");
  expect(one("link", 1).textContent).toContain("kept a line from running");
  expect(currentLine()).toBe("return 3 / 2 * h;");
  await click("show-step", 1);
  expect(currentLine()).toBe("for (int h : hours)");
  await click("part");
  await shows("chain", "Why 3?");
  await click("why-back");
  await shows("chain", "Why is it 10.0?");
  expect(all("focus-card"), "the click did not also select the card").toEqual([]);
});

test("the keyboard can ask about any value, and types in the question without stepping", async () => {
  const calls = await openReplay();
  await hit("End");
  one("replay-memory").querySelector<HTMLElement>("[tabindex='0']")?.focus();
  await hit("ArrowDown");
  (document.activeElement as HTMLElement).click();
  await shows("chain", "Why 50?");
  one("why-words").focus();
  await hit("Home");
  await enter("why-words", "sum");
  expect(calls("replay_why")[1]?.about).toEqual({ kind: "words", text: "sum", step: 10 });
});

test("a question in the belief box is about the card that gave its value", async () => {
  const cards = [card({ verdict: verdict({ actual: "900.0" }) }), card({ id: "newer" })];
  const calls = await openWindow({
    ...ENGINE,
    board: () => board(cards),
    replay_why: () => Promise.reject(new Error("Nothing in this run was 900.")),
  });
  await enter("belief", "Why is it 900?");
  await shows("why-problem", "Nothing in this run was 900.");
  expect([calls("replay_card")[0]?.id, calls("check"), valueIn("belief")]).toEqual(["one", [], ""]);
  await shows("why-result", "Why is it 10.0?");
});

test("with no run to ask about, a question is read as any other sentence", async () => {
  const calls = await openWindow({ check: () => ({ kind: "cancelled" }) });
  await enter("belief", "why is factorial(5) 120?");
  expect([calls("check").length, calls("replay_card").length]).toEqual([1, 0]);
});

test("hints come one at a time before the lines, which lead to the editor", async () => {
  await openReplay({}, "why-card");
  await click("where-to-look");
  await shows("look-hint", "Follow the result back.");
  await click("look-further");
  expect([all("look-hint").length, all("suspect").length]).toEqual([2, 0]);
  await click("look-further");
  await shows("suspect", "return 3 / 2 * h;Integer division");
  await click("edit-suspect");
  await vi.waitFor(() => expect(one("file", 1).getAttribute("aria-current")).toBe("true"));
  expect(all("replay")).toEqual([]);
});

test("closing ends the search for suspects, and the next replay starts afresh", async () => {
  const slow = later();
  const cancel = () => slow.release(done(suspects));
  const calls = await openReplay({ replay_suspects: () => slow.reply, cancel }, "why-card");
  await click("where-to-look");
  await click("dialog-close");
  await click("replay-card");
  await shows("chain", "Click any value");
  expect([calls("cancel").length, all("look-hint").length]).toEqual([1, 0]);
});

test("a run in the console replays, with no fault to look for", async () => {
  await openWindow(ENGINE);
  await click("run");
  await click("replay-console");
  await shows("step-position", "Step 1 of 11");
  expect([...all("where-to-look"), ...all("why-result")]).toEqual([]);
});

test("a run with no steps, and a replay that the engine has lost, say so", async () => {
  await openReplay(
    { replay_card: () => done(recording({ steps: [], question: null })) },
    "why-card",
  );
  await shows("replay", "None of your code ran");
  await openReplay({ replay_moment: () => Promise.reject(new Error("That replay has gone.")) });
  await shows("step-problem", "That replay has gone.");
});

test("a timed attempt offers no way in", async () => {
  const calls = await openWindow({
    ...ENGINE,
    assignment: () => ({ ...assignment(), heldBack: true }),
    replay_card: () => Promise.reject(new Error("Hints are held back")),
  });
  await click("run");
  await click("actual");
  expect(["replay-card", "why-card", "replay-console"].flatMap(all)).toEqual([]);
  expect(calls("replay_card")).toEqual([]);
  await enter("belief", "why 120");
  await shows("error", "held back");
  expect(valueIn("belief")).toBe("why 120");
});

test("the student's text stays text, and axe finds nothing wrong", async () => {
  const planted = "<img planted>`<b planted>`";
  await openReplay(
    {
      replay_card: () => done(recording({ title: planted, summary: planted, notes: [planted] })),
      replay_moment: () => momentAt(5, { caption: planted, statics: [slot(planted, planted)] }),
      replay_why: () => answer(planted, planted),
    },
    "why-card",
  );
  for (const steps of [[], ["where-to-look", "look-further", "look-further"]]) {
    for (const step of steps) await click(step);
    await settle();
    const rules = {
      "color-contrast": { enabled: false },
      "label-content-name-mismatch": { enabled: false },
    };
    const { violations } = await axe.run("dialog", {
      preload: false,
      resultTypes: ["violations"],
      rules,
    });
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html))).toEqual([]);
  }
  expect(textOf(".statics .held")).toEqual([planted]);
  expect(document.querySelector("[planted]")).toBeNull();
});

test("steps are found over calls, by their line, and at the end of a round", () => {
  const { steps } = recording();
  expect([stepOver(steps, 2, 1), stepOver(steps, 4, 1), stepOver(steps, 9, -1)]).toEqual([5, 5, 6]);
  expect([5, 9].map((from) => nextRunOf(steps, from, 0, 5))).toEqual([9, 5]);
  expect([lastRepeat(steps), lastRepeat(steps.slice(0, 6))]).toEqual([5, null]);
});

test("a number is mentioned however it is written, and never by a part of another", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (n) => {
      expect(mentions(`why is it ${n}?`, `${n}.0`)).toBe(true);
      expect(mentions(`why ${n}0, -${n} or ${n}.5`, `${n}`)).toBe(false);
    }),
  );
  expect([mentions("why ada", '"Ada"'), mentions("why", '""')]).toEqual([true, false]);
});
