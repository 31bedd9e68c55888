import { expect, test } from "vitest";
import type { GameCard } from "../src/bindings";
import { card, done, game, gameCard } from "./fixtures";
import { click, openWindow } from "./window";

test("Discovery's cards are grouped by method, and numbered as they are shown", async () => {
  const cards: GameCard[] = [
    { ...gameCard(null), id: "a", method: "`A.fare(int age)`" },
    { ...gameCard(null), id: "b", method: "The whole program" },
    { ...gameCard(card()), id: "c", method: "`A.fare(int age)`" },
    { ...gameCard(card()), id: "d", method: null, state: "bonus" },
  ];
  await openWindow({ discover: () => done({ ...game(null), cards }) });
  await click("mode-discover");
  const rows = document.querySelectorAll<HTMLElement>(".game-method, [data-testid=game-card]");
  const words = (row: HTMLElement) =>
    row.dataset.state === "hidden" ? row.ariaLabel : (row.dataset.state ?? row.textContent);
  expect([...rows].map(words)).toEqual([
    "A.fare(int age)1 of 2 found",
    "Hidden case 1",
    "found",
    "The whole program0 of 1 found",
    "Hidden case 3",
    "Bonus cases",
    "bonus",
  ]);
});
