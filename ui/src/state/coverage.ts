import { computed } from "@preact/signals";
import type { Coverage } from "../bindings";
import { board, boardIsStale, selectedCard } from "./board";
import { game, gameIsStale } from "./game";
import { mode } from "./project";

/** The card whose lines the editor shows in place of the whole board's. */
export const cardInFocus = computed(() =>
  mode.value === "discover" || mode.value === "plan"
    ? undefined
    : board.value?.cards.find((card) => card.id === selectedCard.value),
);

export const shownCoverage = computed((): Coverage | null => {
  if (mode.value === "discover") return gameIsStale.value ? null : (game.value?.coverage ?? null);
  if (boardIsStale.value) return null;
  return cardInFocus.value?.verdict.coverage ?? board.value?.coverage ?? null;
});
