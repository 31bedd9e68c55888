// The compiler's help with the text in the editor, saved or not.
import { batch, effect, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Problem } from "../bindings";
import { currentText, dirty, file, revision, showingData, showLine, visit } from "./document";
import { problems } from "./inspection";
import { job } from "./job";
import { language } from "./language";
import { announce, attempt } from "./messages";
import { openFile } from "./navigation";

const PAUSE_MS = 700;

/** Those of the unsaved text. Null when the saved text's are all that is known. */
export const typedProblems = signal<Problem[] | null>(null);
/** The answer to the last key, until the text or the file changes. */
export const remark = signal<string | null>(null);

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, and only if still wanted, so that a belief never finds more than one ahead of it. */
function inTurn<V>(isWanted: () => boolean, call: () => Promise<V>): Promise<V | null> {
  const result = queue.then(() => (isWanted() ? call() : null));
  queue = result.catch(() => null);
  return result;
}

/** A check that stays true until the text changes, or another file is shown. */
function whileUnchanged() {
  const asked = revision.peek();
  return () => revision.peek() === asked && !showingData.peek();
}

function say(text: string) {
  remark.value = text;
  announce(text);
}

/** Returns the way to stop. */
export function checkWhileTyping() {
  const stops = [
    effect(() => {
      if (revision.value + visit.value > 0) remark.value = null;
    }),
    effect(() => {
      const name = file.value;
      if (name === null || !dirty.value || showingData.value) typedProblems.value = null;
      // A program in the console does not use the compiler, and may run for long.
      else if (revision.value > 0 && (job.value?.kind ?? "console") === "console") {
        const timer = setTimeout(() => void check(name), PAUSE_MS);
        return () => clearTimeout(timer);
      }
      return undefined;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

async function check(name: string) {
  const isUnchanged = whileUnchanged();
  const isWanted = () => isUnchanged() && dirty.peek();
  // Saving meets the same failure, and reports it.
  const found = await inTurn(isWanted, () => backend.problems(name, currentText())).catch(() => []);
  if (!found || !isWanted()) return;
  batch(() => {
    typedProblems.value = found;
    if (problems.value.length > 0) problems.value = found;
  });
}

export async function completionsAt(text: string, offset: number, isWanted: () => boolean) {
  const name = file.peek() ?? "";
  return (await inTurn(isWanted, () => backend.complete(name, text, offset)).catch(() => [])) ?? [];
}

export async function goToDefinition(offset: number) {
  const [name, text, isWanted] = [file.peek() ?? "", currentText(), whileUnchanged()];
  const found = await attempt(inTurn(isWanted, () => backend.define(name, text, offset)));
  if (!isWanted()) return;
  if (!found)
    say(
      `Put the cursor on the name of a class, a ${language.peek().function} or a variable that exists.`,
    );
  else if (found.kind === "source") await openFile(found.file, found.line, found.column);
  else say(`\`${found.name}\` comes from \`${found.owner}\`, whose code is not in your project.`);
}

/** Null if there is nothing to change, or the text has moved on. */
export async function formattedText(indent: number): Promise<string | null> {
  const [name, text, isWanted] = [file.peek() ?? "", currentText(), whileUnchanged()];
  const reply = await attempt(inTurn(isWanted, () => backend.format(name, text, indent)));
  if (!reply || !isWanted()) return null;
  if (reply.kind === "codeError") {
    const [first] = reply.problems;
    say(`To format this file, first fix line ${first?.line}. ${first?.message}`);
  }
  if (reply.kind !== "done") return null;
  if (reply.value === text) say("This file is already tidy.");
  else announce("Formatted.");
  return reply.value === text ? null : reply.value;
}

export function goToProblemAfter(line: number, column: number) {
  const all = typedProblems.value ?? problems.value;
  const here = all.filter((problem) => problem.file === file.value);
  const isLater = (it: Problem) => it.line > line || (it.line === line && it.column > column);
  const next = here.find(isLater) ?? here[0] ?? all[0];
  if (!next) {
    say("No problems found.");
    return;
  }
  problems.value = all;
  announce(`Line ${next.line}: ${next.message}`);
  if (next.file === file.value) showLine(next.line, next.column);
  else if (next.file) void openFile(next.file, next.line, next.column);
}
