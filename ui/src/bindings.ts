// Generated from the Rust types by the `bindings` test. Do not edit.

export type Answer = { "kind": "choice", index: number, } | { "kind": "text", text: string, };
export type Board = { cards: Array<CardView>, coverage: Coverage | null, testFile: string | null, ownTests: Array<OwnTest>, notice: string | null, };
export type Bug = { id: string, line: number, change: string, before: string, after: string, status: BugStatus, reached: boolean, caughtBy: string | null, };
export type BugStatus = "caught" | "survived" | "undecided";
export type CardState = "hidden" | "found" | "revealed" | "bonus";
export type CardView = { id: string, belief: string, origin: Origin, reading: Array<Part>, test: string, verdict: Verdict, canTakeActual: boolean, blamesCode: boolean, };
export type Checked = { board: Board,
/**
 * The ids of the cards that the belief made.
 */
added: Array<string>, };
export type ConsoleEnd = { summary: string, canKeep: boolean, suggested: string, };
export type ConsoleEvent = { "kind": "piece", piece: Piece, } | { "kind": "waiting" };
export type Coverage = { line: number, branch: number, lines: Array<LineCoverage>, };
export type Difference = { expected: Array<Marked>, actual: Array<Marked>, };
export type FileView = { file: string, text: string, encoding: string, lineEnds: string, stamp: string, };
export type Game = { cards: Array<GameCard>, found: number, total: number, coverage: Coverage | null, fullLine: number, fullBranch: number, note: string | null, };
export type GameCard = { id: string, state: CardState, hints: Array<string>, moreHints: boolean, card: CardView | null, kept: boolean, };
export type GuessOutcome = "found" | "bonus" | "wrong" | "already_found";
export type Guessed = { outcome: GuessOutcome, message: string, card: CardView, game: Game, };
export type Hunt = { caught: number,
/**
 * Leaves out the undecided.
 */
total: number, bugs: Array<Bug>, note: string | null, };
export type Inspection = { problems: Array<Problem>, runnable: boolean, members: Array<string>, };
export type LineCoverage = { line: number, status: LineStatus, };
export type LineStatus = "covered" | "partly" | "missed";
export type Marked = { text: string, differs: boolean, };
export type ModelInfo = { id: string, title: string, licence: string, downloadBytes: number, memoryBytes: number, measured: boolean, installed: boolean, selected: boolean, };
export type Opened = { root: string, name: string, layout: string, files: Array<string>, selected: string | null, suggestions: Array<string>, };
export type Origin = "belief" | "model" | "console" | "discovery";
export type Outcome = "passed" | "failed" | "stopped" | "outdated";
export type OwnTest = { name: string, outcome: string, detail: string | null, };
export type Part = { text: string, slot: number | null, chosen: boolean, };
export type Piece = { kind: PieceKind, text: string, matched: boolean, };
export type PieceKind = "out" | "err" | "typed" | "dialog";
export type Problem = { file: string, line: number, column: number, message: string,
/**
 * The compiler's own words, which the student will meet in other tools.
 */
compiler: string, };
export type Progress = { stage: string, fraction: number | null, };
export type Question = { text: string, choices: Array<string>,
/**
 * Present when a typed answer is welcome too.
 */
placeholder: string | null, };
export type Reply<T> = { "kind": "done", value: T, } | { "kind": "question", question: Question, } | { "kind": "codeError", problems: Array<Problem>, } | { "kind": "cancelled" };
export type Sample = { id: string, title: string, about: string, beliefs: Array<string>, };
export type Saved = { "kind": "saved", stamp: string, } | { "kind": "conflict" };
export type Startup = { opened: Opened | null, samples: Array<Sample>, problem: string | null, };
export type Verdict = { outcome: Outcome, summary: string, expected: string | null, actual: string | null, difference: Difference | null, notes: Array<string>, line: number | null, trace: string | null, transcript: Array<Piece>, coverage: Coverage | null, };
