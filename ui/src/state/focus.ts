// What the next belief is about: the selected card, and the lines selected in the editor.
import { computed, signal } from "@preact/signals";
import type { Focus, Lines, Part } from "../bindings";
import { board, selectedCard } from "./board";
import { game } from "./game";
import { plan } from "./plan";
import { mode } from "./project";

export const selectedLines = signal<Lines | null>(null);

function cardsOnShow(): { id: string; reading: Part[] }[] {
  if (mode.value === "plan") return plan.value?.cards ?? [];
  if (mode.value !== "discover") return board.value?.cards ?? [];
  return game.value?.cards.flatMap(({ id, card }) => (card ? [{ ...card, id }] : [])) ?? [];
}

/** Undefined too when the selected card has gone. */
export const followedCard = computed(() =>
  cardsOnShow().find(({ id }) => id === selectedCard.value),
);

export const currentFocus = (): Focus => ({
  card: followedCard.value?.id ?? null,
  lines: selectedLines.value,
});

export function toggleCard(id: string) {
  selectedCard.value = selectedCard.value === id ? null : id;
}
