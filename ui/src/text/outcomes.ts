import type { CardView, Outcome, Part, Situation } from "../bindings";

export type ShownOutcome = Outcome | "not run";
export type Judgement = "right" | "wrong" | "not run";

export const OUTCOME_LABELS: Record<ShownOutcome, string> = {
  passed: "Passed",
  failed: "Failed",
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

/** A belief that only the reference solution could run is ahead of the code, not behind it. */
export const outcomeOf = ({ verdict, reference }: CardView): ShownOutcome =>
  verdict.outcome === "outdated" && reference && JUDGEMENTS[reference.situation].code === "not run"
    ? "not run"
    : verdict.outcome;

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
