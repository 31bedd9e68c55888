import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Game, Guessed } from "../bindings";
import { spokenVerdict } from "../text/outcomes";
import { loadBoard } from "./board";
import { confirm } from "./dialog";
import { revision, savedRevision, whileHere } from "./document";
import { runJob, valueOf, type Call } from "./job";
import { announce } from "./messages";

export const game = signal<Game | null>(null);
/** False while the cards on show are only those that an unfinished search streamed. */
export const searched = signal(false);
export const lastGuess = signal<(Guessed & { uncovered: string | undefined }) | null>(null);

const madeAt = signal(0);
export const gameIsStale = computed(() => madeAt.value !== revision.value);

export const markGameStale = () => (madeAt.value = -1);

export function resetGame() {
  game.value = null;
  searched.value = false;
  lastGuess.value = null;
}

function showGame(next: Game, complete: boolean) {
  batch(() => {
    game.value = next;
    searched.value = complete;
    madeAt.value = savedRevision.value;
  });
}

export async function discover() {
  const here = whileHere();
  let streaming = true;
  const update = (soFar: Game) => {
    if (streaming && here()) showGame(soFar, false);
  };
  lastGuess.value = null;
  const result = await runJob(
    "Looking for the cases that matter",
    (file) => backend.discover(file, update),
    "discover",
  );
  streaming = false;
  const next = valueOf(result);
  if (!next) return;
  showGame(next, true);
  announce(`${next.found} of ${next.total} cases found.`);
}

export function showGuessed(guessed: Guessed) {
  const known = new Set(game.value?.cards.filter(({ card }) => card).map(({ id }) => id));
  const uncovered = guessed.game.cards.find(({ id, card }) => card && !known.has(id))?.id;
  batch(() => {
    showGame(guessed.game, searched.value);
    lastGuess.value = { ...guessed, uncovered };
  });
  announce(`${guessed.message} ${guessed.game.found} of ${guessed.game.total} cases found.`);
}

async function play(stage: string, call: Call<Game>): Promise<Game | null> {
  lastGuess.value = null;
  const next = valueOf(await runJob(stage, call));
  if (next) game.value = next;
  return next;
}

export async function hint(id: string) {
  const next = await play("Finding a hint", (file) => backend.hint(file, id));
  const hints = next?.cards.find((card) => card.id === id)?.hints ?? [];
  announce(hints[hints.length - 1] ?? "");
}

export async function giveUp(id: string) {
  const next = await play("Turning the card over", (file) => backend.giveUp(file, id));
  const card = next?.cards.find((each) => each.id === id)?.card;
  if (card) announce(spokenVerdict(card));
}

export async function keep(id: string | null) {
  if (!(await play("Saving to your tests", (file) => backend.keep(file, id)))) return;
  announce("Kept with your tests.");
  await loadBoard();
}

export async function newGame() {
  const text = "Every card is hidden again. The tests that you kept stay.";
  if (!(await confirm("Start a new game?", text, "New game"))) return;
  const next = await play("Hiding the cards", backend.newGame);
  if (next) showGame(next, searched.value);
}
