import type { Plan, PlanCard } from "../src/bindings";

export const planCard = (id: string, changes: Partial<PlanCard> = {}): PlanCard => ({
  id,
  group: "normal",
  reading: [
    { text: "fare(17) returns ", slot: null, chosen: false },
    { text: "5", slot: 1, chosen: false },
  ],
  quote: "Under 18 pays half.",
  requirement: 0,
  decision: "proposed",
  question: null,
  context: null,
  hint: null,
  working: null,
  isExample: true,
  waiting: false,
  result: null,
  ...changes,
});

export const plan = (cards: PlanCard[], changes: Partial<Plan> = {}): Plan => ({
  source: "fares.pdf",
  requirements: [
    {
      id: 0,
      text: "Under 18 pays half.",
      about: ["fare"],
      standing: "untested",
      checked: "no case",
    },
  ],
  cards,
  missing: [],
  notices: [],
  complete: true,
  isBehind: false,
  ...changes,
});
