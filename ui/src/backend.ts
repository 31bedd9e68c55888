// Every call from the page to Rust. A rejected promise holds a message for the student.
import { Channel, invoke } from "@tauri-apps/api/core";
import type * as T from "./bindings";

export type OnProgress = (progress: T.Progress) => void;

const stream = <E>(listener: (event: E) => void): Channel<E> => new Channel<E>(listener);

export const backend = {
  startup: () => invoke<T.Startup>("startup"),
  /** Null when the student closes the dialog. */
  pick: (folder: boolean, language: string) =>
    invoke<T.Opened | null>("pick", { folder, language }),
  openPath: (path: string, language: string) => invoke<T.Opened>("open_path", { path, language }),
  openIn: (path: string, language: string) => invoke<T.Opened>("open_in", { path, language }),
  openSample: (id: string) => invoke<T.Opened>("open_sample", { id }),

  usualPlace: () => invoke<string>("usual_place"),
  /** Null when the student closes the dialog. */
  pickPlace: () => invoke<string | null>("pick_place"),
  createProject: (place: string, name: string, language: string) =>
    invoke<T.Opened>("create_project", { place, name, language }),

  listFiles: () => invoke<string[]>("list_files"),
  listData: () => invoke<string[]>("list_data"),
  openFile: (file: string) => invoke<T.FileView>("open_file", { file }),
  /** A null stamp overwrites a file that changed on disk. */
  saveFile: (file: string, text: string, stamp: string | null) =>
    invoke<T.Saved>("save_file", { file, text, stamp }),
  /** `base` is the text that the editor began with. */
  conflict: (file: string, base: string | null, text: string) =>
    invoke<T.Conflict>("conflict", { file, base, text }),
  createFile: (file: string) => invoke<T.StepTaken>("create_file", { file }),
  renameFile: (from: string, to: string) => invoke<T.StepTaken>("rename_file", { from, to }),
  deleteFile: (file: string) => invoke<T.StepTaken>("delete_file", { file }),
  undoFileStep: (step: T.FileStep) => invoke<T.StepTaken>("undo_file_step", { step }),
  /** These four are about the editor's text, saved or not. */
  problems: (file: string, text: string) => invoke<T.Problem[]>("problems", { file, text }),
  complete: (file: string, text: string, offset: number) =>
    invoke<T.Completion[]>("complete", { file, text, offset }),
  define: (file: string, text: string, offset: number) =>
    invoke<T.Definition | null>("define", { file, text, offset }),
  format: (file: string, text: string, indent: number) =>
    invoke<T.Reply<string>>("format", { file, text, indent }),
  /** Compiles the file, and gets the model ready for beliefs about it. */
  inspect: (file: string) => invoke<T.Inspection>("inspect", { file }),

  history: () => invoke<T.FileHistory[]>("history"),
  /** A null id is the file as it is now. */
  version: (file: string, id: string | null) => invoke<T.VersionText>("version", { file, id }),
  restore: (file: string, id: string) => invoke<null>("restore", { file, id }),
  /** Puts the editor's text into the file's history, without saving it. */
  keepUnsaved: (file: string, text: string) => invoke<null>("keep_unsaved", { file, text }),
  drafts: () => invoke<T.Draft[]>("drafts"),
  keepDraft: (root: string, draft: T.Draft) => invoke<null>("keep_draft", { root, draft }),

  /** `remove` holds the projects' folders. */
  changeRecents: (add: T.Recent[], remove: string[]) =>
    invoke<T.Recent[]>("change_recents", { add, remove }),
  /** What `forget` would do. A null root is everything. */
  farewell: (root: string | null) => invoke<T.Farewell>("farewell", { root }),
  forget: (root: string | null) => invoke<null>("forget", { root }),

  bookmark: (file: string) => invoke<T.Bookmark>("bookmark", { file }),
  setMode: (file: string, mode: T.Mode) => invoke<null>("set_mode", { file, mode }),
  /** Reports changes in the open project until another is opened, Hunch's own saves included. */
  watch: (on: (change: T.DiskChange) => void) => invoke<null>("watch", { changes: stream(on) }),

  board: (file: string) => invoke<T.Board>("board", { file }),
  /** To answer a question, send the same belief again with every answer so far. */
  check: (file: string, belief: string, answers: T.Answer[], focus: T.Focus, on: OnProgress) =>
    invoke<T.Reply<T.Checked>>("check", { file, belief, answers, focus, progress: stream(on) }),
  /** The reading that `check` would test, with a line for each claim. Null where it would ask. */
  preview: (file: string, belief: string, focus: T.Focus) =>
    invoke<string | null>("preview", { file, belief, focus }),
  cancelPreview: () => invoke<null>("cancel_preview"),
  runAll: (file: string, on: OnProgress) =>
    invoke<T.Reply<T.Board>>("run_all", { file, progress: stream(on) }),
  correct: (file: string, id: string, slot: number, text: string) =>
    invoke<T.Reply<T.Board>>("correct", { file, id, slot, text }),
  takeActual: (file: string, id: string) => invoke<T.Reply<T.Board>>("take_actual", { file, id }),
  blameCode: (file: string, id: string) => invoke<T.Board>("blame_code", { file, id }),
  deleteCard: (file: string, id: string) => invoke<T.Board>("delete_card", { file, id }),
  startOver: (file: string) => invoke<T.Board>("start_over", { file }),
  undo: (file: string) => invoke<T.Board>("undo", { file }),
  editTest: (file: string, id: string, source: string) =>
    invoke<T.Reply<T.Board>>("edit_test", { file, id, source }),
  /** Runs the project's tests and zips them with a report. Null when nothing was saved. */
  exportWork: (on: OnProgress) =>
    invoke<T.Exported | null>("export_work", { progress: stream(on) }),
  /** Ends the job in progress, which then replies `cancelled`. */
  cancel: () => invoke<null>("cancel"),

  /** Resolves when the program ends. `args` is the command line as typed. */
  runConsole: (file: string, args: string, on: (event: T.ConsoleEvent) => void) =>
    invoke<T.Reply<T.ConsoleEnd>>("run_console", { file, args, events: stream(on) }),
  typeLine: (line: string) => invoke<null>("type_line", { line }),
  /** Makes a test of the last console run, which should print `expected`. */
  keepConsole: (file: string, expected: string) =>
    invoke<T.Reply<T.Checked>>("keep_console", { file, expected }),

  /** Hunch keeps only the latest replay, and refuses questions about an older one. */
  replayCard: (file: string, id: string, on: OnProgress) =>
    invoke<T.Reply<T.Replay>>("replay_card", { file, id, progress: stream(on) }),
  /** Runs the last console run again, with the same typed lines. */
  replayConsole: (file: string, on: OnProgress) =>
    invoke<T.Reply<T.Replay>>("replay_console", { file, progress: stream(on) }),
  moment: (replay: number, step: number) => invoke<T.Moment>("replay_moment", { replay, step }),
  /** The innermost loop around that step. */
  rounds: (replay: number, step: number) =>
    invoke<T.Rounds | null>("replay_rounds", { replay, step }),
  why: (replay: number, about: T.About) => invoke<T.Chain>("replay_why", { replay, about }),
  suspects: (replay: number, on: OnProgress) =>
    invoke<T.Reply<T.Suspects>>("replay_suspects", { replay, progress: stream(on) }),

  /** Starts or resumes the game. `on` gets the game so far as cards are found. */
  discover: (file: string, on: (game: T.Game) => void) =>
    invoke<T.Reply<T.Game>>("discover", { file, updates: stream(on) }),
  guess: (file: string, guess: string, answers: T.Answer[], focus: T.Focus, on: OnProgress) =>
    invoke<T.Reply<T.Guessed>>("guess", { file, guess, answers, focus, progress: stream(on) }),
  hint: (file: string, id: string) => invoke<T.Reply<T.Game>>("hint", { file, id }),
  giveUp: (file: string, id: string) => invoke<T.Reply<T.Game>>("give_up", { file, id }),
  /** A null id keeps every uncovered card. */
  keep: (file: string, id: string | null) => invoke<T.Reply<T.Game>>("keep", { file, id }),
  newGame: (file: string) => invoke<T.Reply<T.Game>>("new_game", { file }),
  hunt: (file: string, on: OnProgress) =>
    invoke<T.Reply<T.Hunt>>("hunt", { file, progress: stream(on) }),

  plan: (file: string) => invoke<T.Plan | null>("plan", { file }),
  /** Null when the student closes the dialog. */
  pickSheet: () => invoke<string | null>("pick_sheet"),
  /** With no source, the questions are chosen again. `soFar` gets the plan before the model is done. */
  makePlan: (
    file: string,
    source: T.SheetSource | null,
    soFar: (plan: T.Plan) => void,
    on: OnProgress,
  ) =>
    invoke<T.Reply<T.Plan>>("make_plan", {
      file,
      source,
      updates: stream(soFar),
      progress: stream(on),
    }),
  cancelPlan: () => invoke<null>("cancel_plan"),
  /** The classes that the sheet names and the project lacks. */
  sheetClasses: (source: T.SheetSource, create: boolean) =>
    invoke<T.NewClass[]>("sheet_classes", { source, create }),
  writeMissing: (file: string) => invoke<null>("write_missing", { file }),
  tryAnswer: (file: string, id: string) => invoke<T.Reply<T.Plan>>("try_answer", { file, id }),
  decide: (file: string, ids: string[], decision: T.Decision) =>
    invoke<T.Plan>("decide", { file, ids, decision }),
  correctPlan: (file: string, id: string, slot: number, text: string) =>
    invoke<T.Reply<T.Plan>>("correct_plan", { file, id, slot, text }),
  answerPlan: (file: string, id: string, text: string) =>
    invoke<T.Reply<T.Plan>>("answer_plan", { file, id, text }),
  addToPlan: (file: string, belief: string, answers: T.Answer[], focus: T.Focus, on: OnProgress) =>
    invoke<T.Reply<T.Plan>>("add_to_plan", { file, belief, answers, focus, progress: stream(on) }),
  /** Runs the accepted cards, and saves them as tests. */
  generate: (file: string, on: OnProgress) =>
    invoke<T.Reply<T.Plan>>("generate", { file, progress: stream(on) }),
  discardPlan: (file: string) => invoke<null>("discard_plan", { file }),

  /** Runs beside the job in progress. Null when nothing in the library is close. */
  similar: (file: string) => invoke<T.Similar | null>("similar", { file }),
  holdings: () => invoke<T.Holdings>("holdings"),
  forgetEntry: (id: string) => invoke<T.Holdings>("forget_entry", { id }),
  clearLibrary: () => invoke<T.Holdings>("clear_library"),
  setLearning: (on: boolean) => invoke<T.Holdings>("set_learning", { on }),

  /** `on` gets the tests so far as each is finished. Nothing is written. */
  polish: (file: string, on: (polished: T.Polished) => void) =>
    invoke<T.Reply<T.Polished>>("polish", { file, updates: stream(on) }),
  /** Writes the file. `tests` are the names that they had before. */
  acceptPolish: (file: string, tests: string[]) =>
    invoke<T.FileView>("accept_polish", { file, tests }),

  packs: () => invoke<T.Shelf>("packs"),
  /** A null path shows the file picker. Null when the student closes it. */
  addPack: (path: string | null) => invoke<T.Added | null>("add_pack", { path }),
  addSamplePack: (language: string) => invoke<T.Added>("add_sample_pack", { language }),
  removePack: (id: string) => invoke<T.Shelf>("remove_pack", { id }),
  buildPack: (on: OnProgress) => invoke<T.Reply<T.Built>>("build_pack", { progress: stream(on) }),
  openExercise: (pack: string, exercise: string, attempt: string | null) =>
    invoke<T.Opened>("open_exercise", { pack, exercise, attempt }),
  /** Null unless the open project is a pack's exercise. */
  assignment: () => invoke<T.Assignment | null>("assignment"),
  checkSolution: (on: OnProgress) =>
    invoke<T.Reply<T.Mark>>("check_solution", { progress: stream(on) }),
  /** Null when the lecturer closes the dialog. */
  chooseDownload: (folder: boolean) => invoke<string | null>("choose_download", { folder }),
  markClass: (pack: string, path: string, on: OnProgress) =>
    invoke<T.Reply<T.Gradebook>>("mark_class", { pack, path, progress: stream(on) }),
  studentCode: (submission: string) =>
    invoke<[path: string, text: string][]>("student_code", { submission }),
  openGradingSheet: (path: string | null) =>
    invoke<[path: string, columns: string[]] | null>("open_grading_sheet", { path }),
  saveMarks: (sheet: [path: string, column: string] | null, withFlagged: boolean) =>
    invoke<T.SavedMarks | null>("save_marks", { sheet, withFlagged }),
  startAttempt: (pack: string, minutes: number) =>
    invoke<T.AttemptView>("start_attempt", { pack, minutes }),
  /** For an attempt that is already finished, gives the stored report. */
  finishAttempt: (id: string, on: OnProgress) =>
    invoke<T.Reply<T.ExamReport>>("finish_attempt", { id, progress: stream(on) }),
  /** The path written, or null when the student closes the dialog. */
  exportReport: (id: string, format: "html" | "csv") =>
    invoke<string | null>("export_report", { id, format }),

  /** Runs beside the job in progress. A newer call cancels an older one. */
  runChanged: (on: (event: T.ChangeEvent) => void) =>
    invoke<T.Reply<T.ChangeRun>>("run_changed", { events: stream(on) }),
  stopChanged: () => invoke<null>("stop_changed"),

  models: () => invoke<T.ModelInfo[]>("models"),
  /** Downloads the model if need be, and selects it. */
  useModel: (id: string, on: OnProgress) =>
    invoke<T.Reply<T.ModelInfo[]>>("use_model", { id, progress: stream(on) }),
  importModel: (on: OnProgress) =>
    invoke<T.Reply<T.ModelInfo[]>>("import_model", { progress: stream(on) }),
  cancelDownload: () => invoke<null>("cancel_download"),
  removeModel: (id: string) => invoke<T.ModelInfo[]>("remove_model", { id }),
  /** Takes up to a few seconds. */
  doctor: () => invoke<T.Doctor>("doctor"),
};
