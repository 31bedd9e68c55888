import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Board, Checked } from "../bindings";
import { spokenVerdict, tally } from "../text/outcomes";
import { confirm } from "./dialog";
import { file, revision, savedRevision, whileHere } from "./document";
import { complaint, runJob, valueOf } from "./job";
import { announce, attempt } from "./messages";

export const board = signal<Board | null>(null);
export const selectedCard = signal<string | null>(null);
/** The cards that the last belief made. */
export const added = signal<string[]>([]);

const ranAt = signal(0);
export const boardIsStale = computed(() => ranAt.value !== revision.value);

export function resetBoard() {
  board.value = null;
  selectedCard.value = null;
  added.value = [];
  ranAt.value = savedRevision.value;
}

async function replaceBoard(call: (file: string) => Promise<Board>) {
  if (!file.value) return;
  const here = whileHere();
  const next = await attempt(call(file.value));
  if (next && here()) board.value = next;
}

function showRun(next: Board, changed: string[]) {
  batch(() => {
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
    selectedCard.value = null;
  });
}

export const loadBoard = () => replaceBoard(backend.board);
export const blameCode = (id: string) => replaceBoard((name) => backend.blameCode(name, id));
export const deleteCard = (id: string) => replaceBoard((name) => backend.deleteCard(name, id));

export async function startOver() {
  const text = "This deletes every card for this file, and their tests. Your code stays as it is.";
  if (await confirm("Start over?", text, "Delete all cards")) await replaceBoard(backend.startOver);
}

export async function runAll() {
  const next = valueOf(await runJob("Running your tests", backend.runAll));
  if (!next) return;
  showRun(next, []);
  const totals = tally(next.cards).map(({ outcome, n }) => `${n} ${outcome}`);
  announce(`Ran all tests. ${totals.join(", ")}`);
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
