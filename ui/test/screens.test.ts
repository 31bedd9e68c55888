// Every screen, under axe. jsdom has no canvas, so two rules are left to the real window's tests.
import axe from "axe-core";
import { expect, test } from "vitest";
import { decision } from "../src/state/dialog";
import { sit } from "../src/state/exam";
import { rememberProject } from "../src/state/recents";
import { assignment, attemptView, examReport, holdings, opened, pack } from "./course-fixtures";
import {
  board,
  bug,
  card,
  done,
  fileHistory,
  fileView,
  game,
  verdict,
  versionText,
} from "./fixtures";
import { plan, planCard } from "./plan-fixtures";
import { doctor, model, sample } from "./setup-fixtures";
import {
  click,
  enter,
  later,
  openWindow,
  settle,
  shows,
  started,
  typeCode,
  type Script,
} from "./window";

const attempt = attemptView("a", 600_000);
const problem = { file: "A.java", line: 1, column: 1, message: "A `;` is missing", compiler: ";" };
const counts = { retries: 0, timeouts: 0, invalid: 0, dropped: 0, unimproved: 0, reverted: 0 };
const transcript = [{ kind: "out" as const, text: "120", matched: true }];
const cards = [
  card({ stale: true, edited: true, verdict: verdict({ trace: "at A", line: 2, transcript }) }),
  card({ id: "two", reference: { situation: "codeWrong", summary: "Your idea is right." } }),
];

const ENGINE: Script = {
  open_sample: () => opened("factorial"),
  open_path: () => Promise.reject(new Error("It does not exist.")),
  models: () => [
    model("a", { recommended: true }),
    model("b", { installed: true, removable: true }),
  ],
  doctor: () => doctor({ notices: ["The GPU failed"] }),
  holdings: () => holdings(["fare"]),
  packs: () => ({ packs: [pack()], problems: [] }),
  open_exercise: () => opened("fares"),
  start_attempt: () => attempt,
  finish_attempt: () => done(examReport(attempt)),
  check: () => ({
    kind: "question",
    question: { text: "Which?", choices: ["a"], placeholder: "5" },
  }),
  run_console: () =>
    done({
      summary: "It ended.",
      canKeep: true,
      suggested: "120",
      files: [{ file: "report.txt", change: "replaced", problem: null }],
    }),
  run_changed: () =>
    done({
      tests: [
        {
          name: "t",
          outcome: "failed",
          detail: null,
          file: "B.java",
          line: 1,
          failedBefore: false,
        },
      ],
      changed: [],
      notices: [],
    }),
  history: () => [fileHistory("A.java")],
  version: () => versionText("int y;"),
  farewell: () => ({ projects: ["/p"], goes: ["Cards"], stays: ["Code"] }),
  discover: () => done(game(null)),
  guess: () => done({ outcome: "found", message: "Found", card: card(), game: game(card()) }),
  hunt: () =>
    done({ caught: 1, total: 2, bugs: [bug("survived"), bug("caught", "b")], note: null }),
  make_plan: () =>
    done(plan([planCard("a", { result: card() }), planCard("b", { question: "18?" })])),
  polish: () =>
    done({
      file: "A.java",
      source: "",
      counts,
      tests: [{ was: "a", name: "b", improved: true, before: "a", after: "b", notes: [] }],
    }),
};

const exporting = later();
const home = { startup: () => started({ opened: null, samples: [sample] }) };
const withCards = { board: () => board(cards) };
const testClass = { open_file: () => fileView("A.java", "class A { @Test void a() {} }") };
const inspected = (changes: object) => ({
  inspect: () => ({ problems: [], runnable: false, members: [], ...changes }),
});
const say = () => enter("belief", "5 gives 120");

/** A step is the test id of something to click, or anything else to do. */
type Screen = [
  name: string,
  script: Script,
  steps: (string | (() => unknown))[],
  id: string,
  words: string,
];

const SCREENS: Screen[] = [
  [
    "welcome",
    home,
    [() => rememberProject({ root: "/q", name: "q", file: null })],
    "tour-offer",
    "New here",
  ],
  [
    "a lost project",
    home,
    [() => rememberProject({ root: "/q", name: "q", file: null }), "recent"],
    "recent-gone",
    "q",
  ],
  [
    "the first start",
    {
      startup: () => started({ opened: null, missing: "a", notice: "No GPU", problem: "No Java" }),
    },
    [],
    "missing-model",
    "Model a",
  ],
  ["the tour", home, ["start-tour"], "tour", "Step 1"],
  [
    "no files",
    {
      startup: () => started({ opened: { ...opened("p"), files: [], selected: null } }),
      list_files: () => [],
    },
    [],
    "empty",
    "No Java files",
  ],
  ["no cards", {}, [], "empty", "What do you think"],
  ["no methods", inspected({}), [], "empty", "Nothing to test yet"],
  ["compile problems", inspected({ problems: [problem] }), [], "empty", "get the code to compile"],
  ["a test class", testClass, [], "empty", "holds tests"],
  ["cards", withCards, ["select-card", "edit-test", "slot"], "focus-card", "factorial"],
  ["a question", {}, [say], "question", "Which?"],
  ["the console", {}, ["run"], "console", "It ended."],
  ["a run on save", {}, [() => typeCode("// "), "save", "show-changes"], "change-result", "Failed"],
  ["hidden cases", {}, ["mode-discover"], "game-card", "Case 1"],
  ["a finished game", {}, ["mode-discover", say], "game-done", "every case"],
  [
    "no cases",
    { discover: () => done({ ...game(null), cards: [] }) },
    ["mode-discover"],
    "empty",
    "No cases",
  ],
  ["a hunt with no tests", {}, ["mode-hunt"], "hunt-needs-tests", "no cards yet"],
  ["a hunt", withCards, ["mode-hunt", "hunt-start", "show-caught"], "bug", "Got away"],
  [
    "no bugs",
    { hunt: () => done({ caught: 0, total: 0, bugs: [], note: null }) },
    ["mode-hunt", "hunt-start"],
    "empty",
    "No bugs",
  ],
  ["no plan", {}, ["mode-plan"], "make-plan", "Make a plan"],
  ["a plan", {}, ["mode-plan", "plan-from-javadoc"], "plan-question", "18?"],
  [
    "requirements",
    {},
    ["mode-plan", "plan-from-javadoc", "plan-view-requirements"],
    "requirement",
    "Under 18",
  ],
  ["polish", testClass, ["polish"], "after", "b"],
  ["a new file", {}, ["new-file"], "file-name", ""],
  ["models", {}, ["models"], "model", "Best for this computer"],
  ["settings", {}, ["settings"], "doctor", "Vulkan"],
  ["earlier versions", {}, ["history"], "line-returns", "int y;"],
  ["forgetting", {}, ["settings", "forget-project"], "farewell", "Cards"],
  ["shortcuts", {}, ["help"], "shortcuts", "F6"],
  ["the library", {}, ["library", "show-entry"], "entry-code", "fare"],
  ["no packs", { packs: () => ({ packs: [], problems: [] }) }, ["courses"], "empty", "No packs"],
  ["a pack", {}, ["courses"], "pack", "First steps"],
  ["an exercise", { assignment: () => assignment() }, ["next-hint"], "brief-hint", "Use if."],
  ["an attempt's end", {}, ["courses", "start-attempt", "finish-attempt"], "decide", "Finish"],
  ["a report", {}, ["courses", "start-attempt", "finish-attempt", "decide"], "report", "Fares"],
  [
    "a job",
    { export_work: () => exporting.reply, cancel: () => exporting.release(null) },
    ["export-work"],
    "progress",
    "Exporting",
  ],
];

test.each(SCREENS)("axe finds nothing wrong with %s", async (_, script, steps, id, words) => {
  sit(null);
  decision.value?.settle(null);
  await openWindow({ ...ENGINE, ...script });
  for (const step of steps) {
    await (typeof step === "string" ? click(step) : step());
    await settle();
  }
  await shows(id, words);
  const { violations } = await axe.run(document.body, {
    preload: false,
    resultTypes: ["violations"],
    rules: {
      "color-contrast": { enabled: false },
      "label-content-name-mismatch": { enabled: false },
    },
  });
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
});
