import type { CardView, Outcome } from "../bindings";

export const OUTCOME_LABELS: Record<Outcome, string> = {
  passed: "Passed",
  failed: "Failed",
  stopped: "Stopped",
  outdated: "Outdated",
};

export const spokenVerdict = ({ verdict, reading }: CardView) =>
  `${OUTCOME_LABELS[verdict.outcome]}: ${reading.map((part) => part.text).join("")} ${verdict.summary}`;

/** The outcomes that occur, each with its number of cards. */
export const tally = (cards: CardView[]) =>
  (Object.keys(OUTCOME_LABELS) as Outcome[])
    .map((outcome) => ({
      outcome,
      n: cards.filter((card) => card.verdict.outcome === outcome).length,
    }))
    .filter(({ n }) => n > 0);
