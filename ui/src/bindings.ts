// Generated from the Rust types by the `bindings` test. Do not edit.

export type Added = { id: string, shelf: Shelf, };
export type Answer = { "kind": "choice", index: number, } | { "kind": "text", text: string, };
export type Assignment = { pack: string, packTitle: string, exercise: string, title: string, brief: Array<Markup>,
/**
 * None are sent while they are held back.
 */
hints: Array<Array<Markup>>, heldBack: boolean, attempt: AttemptView | null, };
export type AttemptView = { id: string, pack: string, title: string, startedMs: number, deadlineMs: number, finished: boolean, exercises: Array<ExerciseView>, };
export type Board = { cards: Array<CardView>, coverage: Coverage | null, testFile: string | null, ownTests: Array<OwnTest>, notice: string | null,
/**
 * What undoing would bring back.
 */
undo: string | null, };
export type Bookmark = { mode: Mode, conversation: Array<Turn>, };
export type Bug = { id: string, line: number, change: string, before: string, after: string, status: BugStatus, reached: boolean, caughtBy: string | null, };
export type BugStatus = "caught" | "survived" | "undecided";
export type Built = { path: string, title: string, exercises: number, warnings: Array<string>, };
export type CardState = "hidden" | "found" | "revealed" | "bonus";
export type CardView = { id: string, belief: string, origin: Origin, reading: Array<Part>, test: string, verdict: Verdict, canTakeActual: boolean, blamesCode: boolean,
/**
 * The code has changed since it ran.
 */
stale: boolean,
/**
 * It is stale only because a data file that it used has changed.
 */
dataChanged: boolean, edited: boolean,
/**
 * The sentence of the assignment that it comes from.
 */
quote: string | null, reference: ReferenceCheck | null, };
export type Cause = "edit" | "conflict" | "unsaved" | "cards" | "polish" | "run" | "restore";
export type ChangeEvent = { "kind": "stage", text: string, } | { "kind": "ranked", total: number, changed: Array<string>, } | { "kind": "result", result: ChangeResult, };
export type ChangeResult = { name: string, outcome: string, detail: string | null, file: string, line: number,
/**
 * So it is not this change's doing.
 */
failedBefore: boolean, };
export type ChangeRun = { tests: Array<ChangeResult>, changed: Array<string>, notices: Array<string>, };
export type Checked = { board: Board,
/**
 * The ids of the cards that the belief made.
 */
added: Array<string>, };
export type ConsoleEnd = { summary: string, canKeep: boolean, suggested: string,
/**
 * What the program did to the project's files.
 */
files: Array<WrittenFile>, };
export type ConsoleEvent = { "kind": "piece", piece: Piece, } | { "kind": "waiting" };
export type Count = { got: number, of: number, };
export type Counts = { retries: number, timeouts: number,
/**
 * Answers of the model that could not be used.
 */
invalid: number,
/**
 * Steps.
 */
dropped: number, unimproved: number,
/**
 * Tests that behaved differently after all their steps, and were put back.
 */
reverted: number, };
export type Coverage = { line: number, branch: number, lines: Array<LineCoverage>, };
export type Decision = "proposed" | "accepted" | "dropped";
export type Difference = { expected: Array<Marked>, actual: Array<Marked>, };
export type DiskChange = { files: Array<string>,
/**
 * Those of `files` that Hunch wrote from cards.
 */
fromCards: Array<string>,
/**
 * Data files that changed, appeared or went.
 */
data: Array<string>,
/**
 * Something in `.hunch` has changed.
 */
cards: boolean, };
export type Doctor = { ok: boolean, model: string | null, adapter: string | null,
/**
 * The model that writes text, where that is another one.
 */
writer: string | null, backend: string, cpu_features: Array<string>, java: string | null, containment: string, notices: Array<string>,
/**
 * What is wrong, and what to do about it. Empty when `ok`.
 */
problems: Array<string>, };
export type Draft = {
/**
 * Empty for a field that all the project's files share.
 */
file: string,
/**
 * Where in the window it was typed.
 */
field: string,
/**
 * None takes the draft away.
 */
text: string | null,
/**
 * That of the file on disk which the editor's text began as.
 */
stamp: string | null, };
export type ExamReport = { attempt: AttemptView, endedMs: number, marks: Array<Mark>, };
export type ExerciseView = { id: string, title: string, started: boolean, };
export type Farewell = {
/**
 * Their folders.
 */
projects: Array<string>, goes: Array<string>, stays: Array<string>, };
export type FileChange = "created" | "replaced" | "deleted" | "refused";
export type FileHistory = { file: string, exists: boolean,
/**
 * The newest first.
 */
versions: Array<Version>, };
export type FileView = { file: string, text: string, encoding: string, lineEnds: string, stamp: string, };
export type Focus = { card: string | null, lines: Lines | null, };
export type Game = { cards: Array<GameCard>, found: number, total: number, coverage: Coverage | null, fullLine: number, fullBranch: number, note: string | null, };
export type GameCard = { id: string, state: CardState,
/**
 * What the card is about, as a heading. None for a bonus card, and while the search is still going.
 */
method: string | null, hints: Array<string>, moreHints: boolean, card: CardView | null, kept: boolean, };
export type Group = "normal" | "boundary" | "error";
export type GuessOutcome = "found" | "bonus" | "wrong" | "already_found";
export type Guessed = { outcome: GuessOutcome, message: string, card: CardView, game: Game, };
export type Holdings = { learning: boolean, builtIn: number, total: number,
/**
 * The newest first, and at most 500.
 */
entries: Array<LibraryEntry>, folder: string, };
export type Hunt = { caught: number,
/**
 * Leaves out the undecided.
 */
total: number, bugs: Array<Bug>, note: string | null, };
export type Inspection = { problems: Array<Problem>, runnable: boolean, members: Array<string>, };
export type LibraryEntry = { id: string, title: string, place: string, changedMs: number, beliefs: Array<string>, code: string, };
export type LineCoverage = { line: number, status: LineStatus, };
export type LineKind = "stays" | "returns" | "goes" | "gap";
export type LineStatus = "covered" | "partly" | "missed";
export type Lines = { from: number, to: number, };
export type Mark = { exercise: string, title: string, status: MarkStatus, hidden: Count,
/**
 * The hidden tests that did not pass.
 */
failed: Array<string>, ownTests: number,
/**
 * Of the student's code, by their own tests.
 */
coverage: Share | null, bugs: Count,
/**
 * The buggy versions that their tests did not catch.
 */
missed: Array<string>, note: string | null, };
export type MarkStatus = "marked" | "missing" | "broken";
export type Marked = { text: string, differs: boolean, };
export type Markup = { "kind": "text", text: string, } | { "kind": "element", tag: Tag, children: Array<Markup>, };
export type Mode = "test" | "discover" | "hunt" | "plan";
export type ModelInfo = { id: string, title: string, about: string, licence: string, downloadBytes: number, memoryBytes: number, measured: boolean, installed: boolean, selected: boolean, recommended: boolean,
/**
 * There is enough free memory for it.
 */
fits: boolean, removable: boolean, };
export type Opened = { root: string, name: string, layout: string, files: Array<string>, selected: string | null, suggestions: Array<string>, };
export type Origin = "belief" | "model" | "console" | "discovery" | "plan";
export type Outcome = "passed" | "failed" | "stopped" | "outdated";
export type OwnTest = { name: string, outcome: string, detail: string | null, };
export type PackView = { id: string, title: string, version: string, minutes: number, exercises: Array<ExerciseView>, attempts: Array<AttemptView>, };
export type Part = { text: string, slot: number | null, chosen: boolean, };
export type Piece = { kind: PieceKind, text: string, matched: boolean, };
export type PieceKind = "out" | "err" | "typed" | "dialog";
export type Plan = { source: string, requirements: Array<RequirementView>, cards: Array<PlanCard>,
/**
 * The methods that the sheet asks for and the code lacks.
 */
missing: Array<string>, notices: Array<string>, complete: boolean, };
export type PlanCard = { id: string, group: Group, reading: Array<Part>,
/**
 * Empty if the claim is the student's own.
 */
quote: string, requirement: number | null, decision: Decision, question: string | null, working: string | null, result: CardView | null, };
export type Polished = { file: string,
/**
 * The whole class with every improvement.
 */
source: string, tests: Array<PolishedTest>, counts: Counts, };
export type PolishedTest = { was: string, name: string, improved: boolean, before: string, after: string, notes: Array<string>, };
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
export type Recent = { root: string, name: string,
/**
 * The one that was on show last.
 */
file: string | null, };
export type ReferenceCheck = { situation: Situation, summary: string, };
export type Reply<T> = { "kind": "done", value: T, } | { "kind": "question", question: Question, } | { "kind": "codeError", problems: Array<Problem>, } | { "kind": "cancelled" };
export type RequirementView = { id: number, text: string, about: Array<string>, standing: Standing, };
export type Sample = { id: string, title: string, about: string, beliefs: Array<string>, };
export type Saved = { "kind": "saved", stamp: string, } | { "kind": "conflict" };
export type Share = { line: number, branch: number, };
export type SheetSource = { "kind": "text", text: string, } | { "kind": "file", path: string, } | { "kind": "javadoc" } | { "kind": "brief" };
export type Shelf = { packs: Array<PackView>, problems: Array<string>, };
export type Similar = { title: string, similarity: number, tests: number, coverage: Share,
/**
 * The kinds of case that it tests and the student's cards do not.
 */
untested: Array<string>,
/**
 * `built-in`, or the path of another of the student's files.
 */
origin: string, };
export type Situation = "bothRight" | "codeWrong" | "ideaWrong" | "bothWrong" | "beliefRight" | "beliefWrong";
export type Standing = "met" | "broken" | "untested";
export type Startup = { opened: Opened | null, samples: Array<Sample>, problem: string | null,
/**
 * The id of a pack that was named on the command line.
 */
pack: string | null, notice: string | null,
/**
 * The selected model, if it is still to be downloaded.
 */
missing: string | null, };
export type Tag = "p" | "h2" | "h3" | "ul" | "ol" | "li" | "pre" | "code" | "em" | "strong" | "blockquote" | "table" | "tr" | "th" | "td" | "br" | "hr" | "span";
export type Turn = { said: string, answer: string, mode: Mode, };
export type Verdict = { outcome: Outcome, summary: string, expected: string | null, actual: string | null, difference: Difference | null, notes: Array<string>, line: number | null, trace: string | null, transcript: Array<Piece>, coverage: Coverage | null, };
export type Version = { id: string, replacedMs: number, cause: Cause, bytes: number, };
export type VersionLine = { kind: LineKind,
/**
 * Its line in the version, if it is there.
 */
number: number | null, text: string, };
export type VersionText = { lines: Array<VersionLine>,
/**
 * Why some or all of it is not shown.
 */
note: string | null,
/**
 * The file holds just this now.
 */
isCurrent: boolean, };
export type WrittenFile = { file: string, change: FileChange,
/**
 * Why it was refused.
 */
problem: string | null, };
