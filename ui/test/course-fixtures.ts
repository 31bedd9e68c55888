import type {
  Assignment,
  AttemptView,
  ExamReport,
  Holdings,
  Mark,
  Markup,
  Opened,
  PackView,
} from "../src/bindings";

export const paragraph = (text: string): Markup[] => [
  { kind: "element", tag: "p", children: [{ kind: "text", text }] },
];

const exercises = [
  { id: "fares", title: "Fares", started: false },
  { id: "grades", title: "Grades", started: false },
];

export const opened = (name: string): Opened => ({
  root: `/${name}`,
  name,
  language: "Java",
  others: [],
  layout: "Loose files",
  files: ["A.java"],
  selected: "A.java",
  suggestions: [],
});

export const pack = (changes: Partial<PackView> = {}): PackView => ({
  id: "first",
  title: "First steps",
  version: "1",
  minutes: 90,
  exercises,
  timed: ["Fares", "Grades"],
  attempts: [],
  ...changes,
});

export const attemptView = (id: string, msLeft: number): AttemptView => ({
  id,
  pack: "first",
  title: "First steps",
  startedMs: Date.now() - 60_000,
  deadlineMs: Date.now() + msLeft,
  finished: false,
  exercises,
});

export const assignment = (changes: Partial<Assignment> = {}): Assignment => ({
  pack: "first",
  packTitle: "First steps",
  exercise: "fares",
  title: "Fares",
  brief: paragraph("Children pay half."),
  hints: [paragraph("Use if."), paragraph("Mind 18.")],
  heldBack: false,
  attempt: null,
  ...changes,
});

export const mark = (changes: Partial<Mark> = {}): Mark => ({
  exercise: "fares",
  title: "Fares",
  status: "marked",
  hidden: { got: 3, of: 4 },
  failed: ["at 18"],
  ownTests: 2,
  coverage: { line: 1, branch: 0.5 },
  bugs: { got: 1, of: 2 },
  missed: ["off by one"],
  note: null,
  points: 3,
  outOf: 4,
  losses: [],
  gaps: [],
  files: ["Fares.java"],
  flags: [],
  ...changes,
});

export const examReport = (attempt: AttemptView, marks = [mark()]): ExamReport => ({
  attempt: { ...attempt, finished: true },
  endedMs: Date.now(),
  marks,
});

export const holdings = (titles: string[]): Holdings => ({
  learning: true,
  builtIn: 60,
  total: titles.length,
  folder: "/data/library",
  entries: titles.map((title) => ({
    id: title,
    title,
    place: title,
    changedMs: 0,
    beliefs: [title],
    code: title,
  })),
});
