import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { ConsoleEnd, ConsoleEvent, Piece } from "../bindings";
import { spokenFile } from "../text/history";
import { selectedCard, showChecked } from "./board";
import { setMode } from "./bookmark";
import { followDisk } from "./document";
import { cancelJobs, runJob, valueOf } from "./job";
import { announce, attempt } from "./messages";

/** A program that prints without end must not slow the window down. */
const MOST_PIECES = 500;
const LONGEST_PIECE = 100_000;
const REDRAW_MS = 60;

export const consoleOpen = signal(false);
export const args = signal("");
export const pieces = signal<Piece[]>([]);
export const running = signal(false);
export const waiting = signal(false);
export const ending = signal<ConsoleEnd | null>(null);
/** The program ran to an end of some kind, so the engine has what was typed into it. */
export const canReplayRun = signal(false);

let latest = 0;
let all: Piece[] = [];
let redraw: ReturnType<typeof setTimeout> | undefined;

function show() {
  clearTimeout(redraw);
  redraw = undefined;
  all = all.slice(-MOST_PIECES);
  pieces.value = [...all];
}

function append(piece: Piece) {
  const last = all[all.length - 1];
  if (last?.kind === piece.kind && (piece.kind === "out" || piece.kind === "err")) {
    all[all.length - 1] = { ...last, text: (last.text + piece.text).slice(-LONGEST_PIECE) };
  } else {
    all.push(piece);
  }
  redraw ??= setTimeout(show, REDRAW_MS);
}

export async function runProgram() {
  if (running.value) return;
  const mine = ++latest;
  consoleOpen.value = true;
  running.value = true;
  all = [];
  show();
  ending.value = null;
  canReplayRun.value = false;
  const receive = (event: ConsoleEvent) => {
    if (mine !== latest) return;
    if (event.kind === "piece") append(event.piece);
    else waiting.value = running.value;
  };
  const result = await runJob(
    "Running your program",
    (file) => backend.runConsole(file, args.value, receive),
    "console",
  );
  if (mine !== latest) return;
  show();
  running.value = false;
  waiting.value = false;
  canReplayRun.value = result.kind === "done";
  const summary = result.kind === "cancelled" ? "Stopped." : "The program could not run.";
  ending.value = valueOf(result) ?? { summary, canKeep: false, suggested: "", files: [] };
  // The list of problems needs the room.
  if (result.kind === "codeError") consoleOpen.value = false;
  const { files } = ending.value;
  announce([ending.value.summary, ...files.map(spokenFile)].join(" "));
  if (files.length > 0) void followDisk();
}

export async function typeLine(line: string) {
  waiting.value = false;
  await attempt(backend.typeLine(line));
}

export async function keepRun(expected: string) {
  const checked = valueOf(
    await runJob("Making the test", (file) => backend.keepConsole(file, expected)),
  );
  if (!checked) return;
  setMode("test");
  selectedCard.value = null;
  showChecked(checked);
  const files = ending.value?.files ?? [];
  ending.value = { summary: "This run is now a test.", canKeep: false, suggested: "", files };
}

export function closeConsole() {
  if (running.value) cancelJobs();
  latest++;
  consoleOpen.value = false;
  running.value = false;
  waiting.value = false;
}
