// Questions about the open replay: why a value is what it is, and where to look for the fault.
import { batch, computed, effect, signal } from "@preact/signals";
import { backend } from "../backend";
import type { About, CardView, Chain, Suspects } from "../bindings";
import { isRed, outcomeOf } from "../text/outcomes";
import { isWhyQuestion, mentions } from "../text/why";
import { board } from "./board";
import { canReplayRun, consoleOpen } from "./console";
import { followedCard } from "./focus";
import { complaint, runJob } from "./job";
import { announce, messageOf } from "./messages";
import { mode } from "./project";
import { goTo, replay, replayCard, replayConsole, whileOpen } from "./replay";

export const panel = signal<"why" | "look">("why");
/** Every answer so far, so that the student can go back to an earlier one. */
export const chains = signal<Chain[]>([]);
export const chain = computed(() => chains.value.at(-1) ?? null);
export const whyProblem = signal<string | null>(null);

type Search = { state: "looking" } | { state: "failed"; problem: string } | Found;
type Found = Suspects & { state: "found" };
export const search = signal<Search | null>(null);
export const hintsShown = signal(0);
export const suspectsShown = signal(false);

let latest = 0;

effect(() => {
  if (!replay.value) return;
  panel.value = "why";
  chains.value = [];
  whyProblem.value = null;
  search.value = null;
  hintsShown.value = 0;
  suspectsShown.value = false;
});

/** False when there is no answer. */
export async function askWhy(about: About): Promise<boolean> {
  if (!replay.value) return false;
  const [mine, open] = [++latest, whileOpen()];
  const answer = await backend.why(replay.value.id, about).catch(messageOf);
  if (mine !== latest || !open()) return false;
  panel.value = "why";
  if (typeof answer === "string") {
    whyProblem.value = answer;
    return false;
  }
  batch(() => {
    whyProblem.value = null;
    if (JSON.stringify(answer) !== JSON.stringify(chain.value))
      chains.value = [...chains.value, answer];
  });
  const [first] = answer.links;
  // A value that was clicked is on show already, and should stay there.
  if (first && about.kind !== "value") goTo(first.step);
  announce(`${answer.question} ${first?.text ?? answer.notes.join(" ")}`);
  return true;
}

export function backToEarlierAnswer() {
  chains.value = chains.value.slice(0, -1);
  announce(chain.value?.question ?? "");
}

export async function explainCard(id: string) {
  const recorded = await replayCard(id);
  if (recorded?.question) await askWhy({ kind: "result" });
  else if (recorded) goTo(recorded.steps.length - 1);
}

export const canReplay = (card: CardView) => !["outdated", "not run"].includes(outcomeOf(card));

/** The selected card, or else the newest that gave the value asked about, or that is red. */
function cardAskedAbout(words: string): CardView | undefined {
  const cards = (board.value?.cards ?? []).filter(canReplay).reverse();
  const selected = cards.find(({ id }) => id === followedCard.value?.id);
  const likeliest = [...cards.filter(isRed), ...cards];
  const named = likeliest.find(({ verdict }) => mentions(words, verdict.actual));
  return selected ?? named ?? likeliest[0];
}

/** Null unless the words ask why and there is a run to ask about. It gives false if nothing was recorded. */
export function whyQuestionIn(words: string): (() => Promise<boolean>) | null {
  if (!isWhyQuestion(words) || (mode.value !== "test" && mode.value !== "hunt")) return null;
  const card = cardAskedAbout(words);
  const hasConsoleRun = consoleOpen.value && canReplayRun.value;
  if (!card && !hasConsoleRun) return null;
  const meansCard =
    card && (!hasConsoleRun || followedCard.value || mentions(words, card.verdict.actual));
  return async () => {
    const recorded = await (meansCard ? replayCard(card.id) : replayConsole());
    if (recorded) await askWhy({ kind: "words", text: words, step: null });
    return recorded !== null;
  };
}

export async function lookForSuspects() {
  panel.value = "look";
  const [shown, open] = [replay.value, whileOpen()];
  if (!shown || (search.value && search.value.state !== "failed")) return;
  search.value = { state: "looking" };
  const result = await runJob("Comparing your cards", (_, on) => backend.suspects(shown.id, on));
  if (!open()) return;
  search.value =
    result.kind === "done"
      ? { state: "found", ...result.value }
      : { state: "failed", problem: complaint(result) ?? "The search was stopped." };
  if (result.kind === "done") showNextHint();
}

export function showNextHint() {
  if (search.value?.state !== "found") return;
  const next = search.value.hints[hintsShown.value];
  if (next === undefined) suspectsShown.value = true;
  else {
    hintsShown.value++;
    announce(next);
  }
}
