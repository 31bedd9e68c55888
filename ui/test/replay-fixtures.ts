import type { Chain, Moment, Replay, Rounds, Slot, Suspects, Tick } from "../src/bindings";

const PAY = `class Pay {
  static double total(int[] hours) {
    double sum = 0;
    for (int h : hours)
      sum += Rate.of(h);
    return sum;
  }
}`;
const RATE = "class Rate {\r\n  static int of(int h) {\r\n    return 3 / 2 * h;\r\n  }\r\n}\r\n";

const pay = (line: number, kind: Tick["kind"] = "line"): Tick => ({
  source: 0,
  line,
  depth: 1,
  kind,
});
const round: Tick[] = [
  pay(4),
  { source: 1, line: 2, depth: 2, kind: "call" },
  { source: 1, line: 3, depth: 2, kind: "return" },
  pay(5),
];
const steps = [pay(2, "call"), pay(3), ...round, ...round, pay(6, "return")];

export const recording = (changes: Partial<Replay> = {}): Replay => ({
  id: 7,
  title: "total([4, 6]) returns 15",
  summary: "expected 15, got 10.0",
  failed: true,
  sources: [
    { file: "A.java", text: PAY },
    { file: "B.java", text: RATE },
  ],
  steps,
  gap: null,
  output: ["one\n", "two\n"].map((text) => ({ kind: "out", text, matched: false })),
  question: "Why is it 10.0?",
  notes: [],
  ...changes,
});

export const slot = (name: string, text: string, changes: Partial<Slot> = {}): Slot => ({
  name,
  key: null,
  value: { text, object: null },
  changed: false,
  origin: null,
  ...changes,
});

export const refers = (name: string, object: number) =>
  slot(name, "", { value: { text: "int[]", object } });

export function momentAt(step: number, changes: Partial<Moment> = {}): Moment {
  const { source, line, depth } = steps[step] ?? pay(1);
  const sum = slot("sum", step < 5 ? "0.0" : "4.0", { changed: step === 5, origin: 40 + step });
  const total = { name: "Pay.total", source: 0, variables: [refers("hours", 1), sum] };
  const inner = { name: "Rate.of", source, line, variables: [slot("h", "4")] };
  const cells = [slot("0", "4"), slot("1", "6")];
  return {
    step,
    caption: step === 5 ? "`sum` became `4.0`." : "",
    frames: depth > 1 ? [inner, { ...total, line: 5 }] : [{ ...total, line }],
    framesLeftOut: 0,
    statics: [],
    objects: [{ id: 1, kind: "array", class: "int[]", slots: cells, more: 0 }],
    output: Math.min(2, Math.floor(step / 5)),
    inLoop: step >= 2 && step < 10,
    ...changes,
  };
}

/** Each round has four steps, and the first starts at step 2. */
export const table = (numbers = [1, 2]): Rounds => ({
  source: 0,
  line: 4,
  columns: ["sum"],
  rows: numbers.map((round, at) => ({
    round,
    first: 2 + 4 * at,
    step: 5 + 4 * at,
    cells: [{ text: `${4 * round}.0`, changed: true, origin: 90 + at }],
    printed: "",
  })),
});

export const answer = (question: string, text = "`of` returned `6`."): Chain => ({
  question,
  more: 0,
  notes: [],
  links: [
    {
      kind: "value",
      source: 1,
      line: 3,
      step: 8,
      code: "return 3 / 2 * h;",
      text,
      parts: [{ code: "3 / 2", value: "1", origin: 3 }],
      times: 2,
      fault: "Integer division",
    },
    {
      kind: "skipped",
      source: 0,
      line: 4,
      step: 6,
      code: "for (int h : hours)",
      text: "Line 5 did not run again.",
      parts: [],
      times: 1,
      fault: null,
    },
  ],
});

export const suspects: Suspects = {
  hints: ["Follow the result back.", "Look at a division."],
  suspects: [{ file: "B.java", line: 3, why: "`3 / 2` lost its remainder.", step: 4 }],
  faults: [{ name: "Integer division", file: "B.java", line: 3, step: 4, text: "It was `1`." }],
};
