import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Board, Checked } from "../bindings";
import { fixNews, isRed, outcomeOf, spokenTally, spokenVerdict } from "../text/outcomes";
import { file, revision, savedRevision, whileHere } from "./document";
import { dropDraft } from "./drafts";
import { complaint, runJob, valueOf } from "./job";
import { announce, attempt } from "./messages";

export const board = signal<Board | null>(null);
export const selectedCard = signal<string | null>(null);
/** The cards that the last belief made. */
export const added = signal<string[]>([]);
/** True from a deletion until the student moves on, which is how long Undo stands out. */
export const justRemoved = signal(false);
/** The cards that were red until the code or its data last changed. */
export const fixedCards = signal<string[]>([]);

const ranAt = signal(0);
export const boardIsStale = computed(() => ranAt.value !== revision.value);

export function resetBoard() {
  board.value = null;
  selectedCard.value = null;
  added.value = [];
  fixedCards.value = [];
  justRemoved.value = false;
  ranAt.value = savedRevision.value;
}

/** False when the call was refused, or another file is on show by now. */
export async function replaceBoard(call: (file: string) => Promise<Board>): Promise<boolean> {
  if (!file.value) return false;
  const here = whileHere();
  const next = await attempt(call(file.value));
  if (!next || !here()) return false;
  board.value = next;
  return true;
}

function showRun(next: Board, changed: string[], fixed: string[] = []) {
  batch(() => {
    fixedCards.value = fixed;
    board.value = next;
    ranAt.value = savedRevision.value;
  });
  const cards = next.cards.filter((card) => changed.includes(card.id));
  if (cards.length > 0) announce(cards.map(spokenVerdict).join(". "));
}

export function showChecked(checked: Checked) {
  batch(() => {
    showRun(checked.board, checked.added);
    added.value = checked.added;
  });
}

export async function loadBoard(): Promise<void> {
  if (!file.value) return;
  const here = whileHere();
  const before = board.value;
  const next = await attempt(backend.board(file.value));
  if (!next || !here()) return;
  // There is no telling whether this reply is older than a verdict that arrived meanwhile.
  if (board.value !== before) return loadBoard();
  // A reload that the student did not ask for must not take a message away unread.
  board.value = { ...next, notice: next.notice ?? before?.notice ?? null };
}

export function loadBoardAfterRun() {
  ranAt.value = savedRevision.value;
  return loadBoard();
}

export const blameCode = (id: string) => replaceBoard((name) => backend.blameCode(name, id));

export async function deleteCard(id: string) {
  if (!(await replaceBoard((name) => backend.deleteCard(name, id)))) return;
  if (file.value) dropDraft(file.value, `test ${id}`);
  justRemoved.value = true;
  announce("Deleted. You can undo this.");
}

export async function undo() {
  const label = board.value?.undo;
  if (!label || !(await replaceBoard(backend.undo))) return;
  justRemoved.value = false;
  announce(`Brought back ${label}.`);
}

/** A card that passes by luck, with nothing changed, has not been fixed. */
const awaitingFix = () =>
  (board.value?.cards ?? [])
    .filter((card) => isRed(card) && (card.stale || boardIsStale.value))
    .map(({ id }) => id);

function showRunOfAll(next: Board, wereRed: string[]) {
  const passing = next.cards.filter((card) => outcomeOf(card) === "passed").map(({ id }) => id);
  const fixed = wereRed.filter((id) => passing.includes(id));
  showRun(next, [], fixed);
  announce(fixNews(next.cards, fixed) ?? `Ran all tests. ${spokenTally(next.cards)}`);
}

export async function runAll() {
  const wereRed = awaitingFix();
  const next = valueOf(await runJob("Running your tests", backend.runAll));
  if (next) showRunOfAll(next, wereRed);
}

/** Nobody asked for this run, so code that does not compile neither moves the cursor nor gets a second message. */
export async function runAllUnasked() {
  const wereRed = awaitingFix();
  const result = await runJob("Running your tests", async (name, on) => {
    const reply = await backend.runAll(name, on);
    return { kind: "done", value: reply.kind === "done" ? reply.value : null };
  });
  const next = valueOf(result);
  if (next) showRunOfAll(next, wereRed);
}

export async function takeActual(id: string) {
  const next = valueOf(await runJob("Running the test", (name) => backend.takeActual(name, id)));
  if (next) showRun(next, [id]);
}

/** Why the value was refused, or null. */
export async function correct(id: string, slot: number, text: string): Promise<string | null> {
  const result = await runJob("Running the test", (name) => backend.correct(name, id, slot, text));
  if (result.kind === "done") showRun(result.value, [id]);
  return complaint(result);
}

export async function editTest(id: string, source: string) {
  const result = await runJob("Running the test", (name) => backend.editTest(name, id, source));
  if (result.kind === "done") showRun(result.value, [id]);
  return result;
}
