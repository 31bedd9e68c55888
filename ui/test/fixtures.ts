import type {
  Board,
  Bug,
  CardView,
  FileHistory,
  FileView,
  Game,
  GameCard,
  Reply,
  Verdict,
  VersionText,
} from "../src/bindings";

export const done = <V>(value: V): Reply<V> => ({ kind: "done", value });

export const fileView = (file: string, text = "class A {\n  int x;\n}\n"): FileView => ({
  file,
  text,
  encoding: "UTF-8",
  lineEnds: "LF",
  stamp: "first",
});

export const verdict = (changes: Partial<Verdict> = {}): Verdict => ({
  outcome: "failed",
  summary: "expected 100, got 120",
  expected: "100",
  actual: "120",
  difference: null,
  notes: [],
  line: null,
  trace: null,
  transcript: [],
  coverage: null,
  ...changes,
});

export const card = (changes: Partial<CardView> = {}): CardView => ({
  id: "one",
  belief: "i think 5 should give 100",
  origin: "belief",
  reading: [
    { text: "factorial returns ", slot: null, chosen: false },
    { text: "100", slot: 0, chosen: false },
  ],
  test: "@Test void factorial() {}",
  verdict: verdict(),
  canTakeActual: true,
  blamesCode: false,
  stale: false,
  dataChanged: false,
  edited: false,
  quote: null,
  reference: null,
  ...changes,
});

export const board = (cards: CardView[] = []): Board => ({
  cards,
  coverage:
    cards.length > 0 ? { line: 1, branch: 1, lines: [{ line: 2, status: "covered" }] } : null,
  testFile: null,
  ownTests: [],
  notice: null,
  undo: null,
});

export const gameCard = (shown: CardView | null): GameCard => ({
  id: "case",
  state: shown ? "found" : "hidden",
  method: "`A.price(int age)`",
  hints: [],
  moreHints: true,
  card: shown,
  kept: false,
});

export const game = (shown: CardView | null): Game => ({
  cards: [gameCard(shown)],
  found: shown ? 1 : 0,
  total: 1,
  coverage: null,
  fullLine: 1,
  fullBranch: 1,
  note: null,
});

export const bug = (status: Bug["status"], id = "bug"): Bug => ({
  id,
  line: 2,
  change: "`<` became `<=`",
  before: "if (n < 0)",
  after: "if (n <= 0)",
  status,
  reached: true,
  caughtBy: null,
});

export const fileHistory = (file: string): FileHistory => ({
  file,
  exists: true,
  versions: [{ id: "v", replacedMs: 1e12, cause: "edit", bytes: 20 }],
});

export const versionText = (text: string): VersionText => ({
  lines: [
    { kind: "goes", number: null, text: "x" },
    { kind: "returns", number: 1, text },
  ],
  note: null,
  isCurrent: false,
});
