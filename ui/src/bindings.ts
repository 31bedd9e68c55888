// Generated from the Rust types by the `bindings` test. Do not edit.

export type About = { "kind": "result" } | { "kind": "value", origin: number, } | { "kind": "words", text: string, step: number | null, };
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
export type Cause = "edit" | "conflict" | "unsaved" | "cards" | "polish" | "run" | "restore" | "rename" | "delete";
export type Chain = { question: string,
/**
 * From the value back to its causes.
 */
links: Array<Link>, more: number, notes: Array<string>, };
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
export type ClassSummary = { marked: number, missing: number, broken: number,
/**
 * Of any status.
 */
flagged: number,
/**
 * Files, whether a student's or nobody's.
 */
unread: number,
/**
 * The tests that most students failed.
 */
hardest: Array<HardTest>, };
export type Completion = { name: string, kind: NameKind,
/**
 * A method's parameters, in their brackets, or else "".
 */
parameters: string,
/**
 * The type of its value, or "".
 */
gives: string,
/**
 * Every object has it.
 */
isUniversal: boolean, };
export type Conflict = { theirs: FileView,
/**
 * From their text to mine: what `goes` is only theirs, and what `returns` is only mine.
 */
lines: Array<VersionLine>,
/**
 * How many more there are.
 */
unshown: number, both: Merged, };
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
export type Decision = "proposed" | "accepted" | "dropped" | "unsaid";
export type Definition = { "kind": "source", file: string, line: number, column: number, } | { "kind": "library", name: string, owner: string, };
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
writer: string | null, backend: string, cpu_features: Array<string>, java: string | null, python: string | null, containment: string, notices: Array<string>,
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
export type Evaluated = { code: string, value: string, origin: number, };
export type ExamReport = { attempt: AttemptView, endedMs: number, marks: Array<Mark>, };
export type ExerciseView = { id: string, title: string, started: boolean, };
export type Exported = { file: string,
/**
 * Everything compiles, no test fails, and nothing was left out.
 */
ready: boolean,
/**
 * How the tests did, in a sentence or two.
 */
summary: string,
/**
 * What was left out, and why.
 */
omitted: Array<string>, };
export type Failure = {
/**
 * Of a test that has several.
 */
case: string | null, reason: string, expected: string | null, actual: string | null,
/**
 * Where the student's code crashed or was stopped.
 */
file: string | null, line: number | null, };
export type Farewell = {
/**
 * Their folders.
 */
projects: Array<string>, goes: Array<string>, stays: Array<string>, };
export type Fate = { "kind": "marked" } | { "kind": "test" } | { "kind": "data" } | { "kind": "unused" } | { "kind": "receipt" } | { "kind": "earlierAttempt" } | { "kind": "leftByATool" } | { "kind": "notRead", "why": string };
export type Fault = { name: string, file: string, line: number, step: number, text: string, };
export type FileChange = "created" | "replaced" | "deleted" | "refused";
export type FileHistory = { file: string, exists: boolean,
/**
 * The newest first.
 */
versions: Array<Version>, };
export type FileStep = { "kind": "created", file: string, } | { "kind": "renamed", from: string, to: string, withClass: boolean, } | { "kind": "deleted", file: string, version: string, };
export type FileView = { file: string, text: string, encoding: string, lineEnds: string, stamp: string,
/**
 * Why there is no text to show.
 */
refusal?: string, };
export type Focus = { card: string | null, lines: Lines | null, };
export type FrameView = { name: string, source: number, line: number, variables: Array<Slot>, };
export type Game = { cards: Array<GameCard>, found: number, total: number, coverage: Coverage | null, fullLine: number, fullBranch: number, note: string | null, };
export type GameCard = { id: string, state: CardState,
/**
 * What the card is about, as a heading. None for a bonus card, and while the search is still going.
 */
method: string | null, hints: Array<string>, moreHints: boolean, card: CardView | null, kept: boolean, };
export type Gap = { before: number, steps: number, text: string, };
export type Gradebook = { pack: string, title: string, download: string, platform: Platform | null, outOf: number, students: Array<Student>,
/**
 * The files that are no student's.
 */
others: Array<HandedFile>, warnings: Array<string>, summary: ClassSummary, };
export type Group = "normal" | "boundary" | "error";
export type GuessOutcome = "found" | "bonus" | "wrong" | "already_found";
export type Guessed = { outcome: GuessOutcome, message: string, card: CardView, game: Game, };
export type HandedFile = { path: string, fate: Fate, };
export type HardTest = { exercise: string, title: string, failed: number,
/**
 * The students whose code it ran on.
 */
of: number, };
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
export type Link = { kind: LinkKind, source: number, line: number, step: number, code: string, text: string,
/**
 * Innermost first.
 */
parts: Array<Evaluated>,
/**
 * How often the line had such a part in the value.
 */
times: number, fault: string | null, };
export type LinkKind = "value" | "condition" | "skipped" | "ended";
export type Loss = {
/**
 * With its class.
 */
test: string,
/**
 * Its name in words.
 */
title: string, lost: number, cases: Count, steps: string | null, failures: Array<Failure>, };
export type Mark = { exercise: string, title: string, status: MarkStatus, points: number, outOf: number, hidden: Count,
/**
 * The hidden tests that did not pass.
 */
failed: Array<string>,
/**
 * Why each of them did not.
 */
losses: Array<Loss>, ownTests: number,
/**
 * Of the student's code, by their own tests.
 */
coverage: Share | null, bugs: Count,
/**
 * The buggy versions that their tests did not catch.
 */
missed: Array<string>,
/**
 * How each of them fails a hidden test, where the student may be told.
 */
gaps: Array<Loss>,
/**
 * The student's files that were marked.
 */
files: Array<string>, note: string | null,
/**
 * Why a person should look before the mark is trusted.
 */
flags: Array<string>, };
export type MarkStatus = "marked" | "missing" | "broken";
export type Marked = { text: string, differs: boolean, };
export type Markup = { "kind": "text", text: string, } | { "kind": "element", tag: Tag, children: Array<Markup>, };
export type Merged = { text: string,
/**
 * The line where each place begins that both changed. It holds their lines, and then mine.
 */
overlaps: Array<number>, };
export type Mode = "test" | "discover" | "hunt" | "plan";
export type ModelInfo = { id: string, title: string, about: string, licence: string, downloadBytes: number, memoryBytes: number, measured: boolean, installed: boolean, selected: boolean, recommended: boolean,
/**
 * There is enough free memory for it.
 */
fits: boolean, removable: boolean, };
export type Moment = { step: number, caption: string,
/**
 * Innermost first.
 */
frames: Array<FrameView>, framesLeftOut: number, statics: Array<Slot>,
/**
 * Nearest first.
 */
objects: Array<ObjectView>,
/**
 * How many pieces of the output there are so far.
 */
output: number, inLoop: boolean, };
export type NameKind = "method" | "field" | "variable" | "class";
export type NewClass = { file: string, members: Array<string>, };
export type ObjectKind = "array" | "list" | "set" | "map" | "object" | "opaque";
export type ObjectView = { id: number, kind: ObjectKind, class: string, slots: Array<Slot>, more: number, };
export type Opened = { root: string, name: string, language: string,
/**
 * The other languages that have code in its folder.
 */
others: Array<string>, layout: string, files: Array<string>, selected: string | null, suggestions: Array<string>, };
export type Origin = "belief" | "model" | "console" | "discovery" | "plan";
export type Outcome = "passed" | "failed" | "stopped" | "outdated";
export type OwnTest = { name: string, outcome: string, detail: string | null, };
export type PackView = { id: string, title: string, version: string, minutes: number, exercises: Array<ExerciseView>,
/**
 * The titles of those that a timed attempt holds.
 */
timed: Array<string>, attempts: Array<AttemptView>, };
export type Part = { text: string, slot: number | null, chosen: boolean, };
export type Piece = { kind: PieceKind, text: string, matched: boolean, };
export type PieceKind = "out" | "err" | "typed" | "dialog";
export type Plan = { source: string, requirements: Array<RequirementView>,
/**
 * The open questions come last, and the best of them first.
 */
cards: Array<PlanCard>,
/**
 * The methods that the sheet asks for and the code lacks.
 */
missing: Array<string>, notices: Array<string>, complete: boolean,
/**
 * The code has changed since the questions were chosen.
 */
isBehind: boolean, };
export type PlanCard = { id: string, group: Group, reading: Array<Part>,
/**
 * Empty if the claim is the student's own.
 */
quote: string,
/**
 * The paragraph around a question's quote.
 */
context: string | null, requirement: number | null, decision: Decision, question: string | null,
/**
 * What kind of answer the question takes.
 */
hint: string | null, working: string | null, isExample: boolean, waiting: boolean, result: CardView | null, };
export type Platform = "Moodle" | "Canvas" | "Blackboard";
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
export type Replay = { id: number, title: string, summary: string, failed: boolean, sources: Array<ReplaySource>, steps: Array<Tick>, gap: Gap | null, output: Array<Piece>,
/**
 * What [`About::Result`] answers.
 */
question: string | null, notes: Array<string>, };
export type ReplaySource = { file: string, text: string, };
export type Reply<T> = { "kind": "done", value: T, } | { "kind": "question", question: Question, } | { "kind": "codeError", problems: Array<Problem>, } | { "kind": "cancelled" };
export type RequirementView = { id: number, text: string, about: Array<string>, standing: Standing,
/**
 * What its standing rests on, such as "3 cases pass".
 */
checked: string, };
export type Round = { round: number,
/**
 * Its last step.
 */
step: number, first: number, cells: Array<RoundCell>, printed: string, };
export type RoundCell = { text: string, changed: boolean, origin: number | null, };
export type Rounds = { source: number, line: number, columns: Array<string>, rows: Array<Round>, };
export type Sample = { id: string, language: string, title: string, about: string, beliefs: Array<string>, };
export type Saved = { "kind": "saved", stamp: string, } | { "kind": "conflict" };
export type SavedMarks = { csv: string,
/**
 * The folder with the gradebook, the feedback, the summary and the list of files.
 */
report: string,
/**
 * The platform's grading sheet, filled in.
 */
sheet: string | null, notices: Array<string>, };
export type Share = { line: number, branch: number, };
export type SheetSource = { "kind": "text", text: string, } | { "kind": "file", path: string, } | { "kind": "javadoc" } | { "kind": "brief" };
export type Shelf = { packs: Array<PackView>, problems: Array<string>, };
export type Shown = { text: string, object: number | null, };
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
export type Slot = { name: string, key: Shown | null, value: Shown, changed: boolean,
/**
 * For [`About::Value`].
 */
origin: number | null, };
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
export type StepKind = "call" | "line" | "return" | "throw";
export type StepTaken = { step: FileStep, summary: string,
/**
 * What is left for the student to look at.
 */
warning: string | null, };
export type Student = {
/**
 * No other row has it.
 */
submission: string, name: string, id: string | null, late: boolean,
/**
 * The last is the one that was marked.
 */
attempts: number,
/**
 * Broken if any exercise is, and missing only if all are.
 */
status: MarkStatus, points: number,
/**
 * Those about the whole submission. Each mark has its own.
 */
flags: Array<string>, marks: Array<Mark>, files: Array<HandedFile>, };
export type Suspect = { file: string, line: number, why: string, step: number | null, };
export type Suspects = {
/**
 * Likeliest first.
 */
suspects: Array<Suspect>, faults: Array<Fault>,
/**
 * Mildest first.
 */
hints: Array<string>, };
export type Tag = "p" | "h2" | "h3" | "ul" | "ol" | "li" | "pre" | "code" | "em" | "strong" | "blockquote" | "table" | "tr" | "th" | "td" | "br" | "hr" | "span";
export type Tick = { source: number, line: number, depth: number, kind: StepKind, };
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
