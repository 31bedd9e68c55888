import type { CardView, Outcome, Part, Situation } from "../bindings";
import { count } from "./format";

export type ShownOutcome = Outcome | "not run" | "against the brief";
export type Judgement = "right" | "wrong" | "not run";

export const OUTCOME_LABELS: Record<ShownOutcome, string> = {
  passed: "Passed",
  failed: "Failed",
  "against the brief": "Against the brief",
  stopped: "Stopped",
  outdated: "Outdated",
  "not run": "Not run on your code",
};

export const JUDGEMENTS: Record<Situation, { idea: Judgement; code: Judgement }> = {
  bothRight: { idea: "right", code: "right" },
  codeWrong: { idea: "right", code: "wrong" },
  ideaWrong: { idea: "wrong", code: "right" },
  bothWrong: { idea: "wrong", code: "wrong" },
  beliefRight: { idea: "right", code: "not run" },
  beliefWrong: { idea: "wrong", code: "not run" },
};

export function outcomeOf({ verdict: { outcome }, reference }: CardView): ShownOutcome {
  const judged = reference && JUDGEMENTS[reference.situation];
  // A belief that only the reference solution could run is ahead of the code, not behind it.
  if (outcome === "outdated" && judged?.code === "not run") return "not run";
  // The test passes because the belief and the code share a mistake.
  if (outcome === "passed" && judged?.idea === "wrong") return "against the brief";
  return outcome;
}

export const plainReading = (reading: Part[]) => reading.map((part) => part.text).join("");

export const cardLabel = (status: string, reading: Part[]) => `${status}: ${plainReading(reading)}`;

export const spokenVerdict = (card: CardView) =>
  [
    `${OUTCOME_LABELS[outcomeOf(card)]}:`,
    plainReading(card.reading),
    card.verdict.summary,
    card.reference?.summary,
  ]
    .filter(Boolean)
    .join(" ");

/** The outcomes that occur, each with its number of cards. */
export const tally = (cards: CardView[]) =>
  (Object.keys(OUTCOME_LABELS) as ShownOutcome[])
    .map((outcome) => ({ outcome, n: cards.filter((card) => outcomeOf(card) === outcome).length }))
    .filter(({ n }) => n > 0);

export const spokenTally = (cards: CardView[]) =>
  tally(cards)
    .map(({ outcome, n }) => `${n} ${outcome}`)
    .join(", ");

export const isRed = (card: CardView) =>
  ["failed", "stopped", "against the brief"].includes(outcomeOf(card));

/** Null unless one of the cards that were `fixed` is still there, and up to date. */
export function fixNews(cards: CardView[], fixed: string[]): string | null {
  const [first, ...more] = cards.filter(({ id, stale }) => fixed.includes(id) && !stale);
  if (!first) return null;
  const news =
    more.length > 0
      ? `Fixed: ${more.length + 1} cards pass now.`
      : `Fixed: ${plainReading(first.reading).replace(/\.$/, "")}.`;
  const left = cards.filter(isRed).length;
  return left > 0 ? `${news} ${count(left, "card")} to go.` : news;
}
