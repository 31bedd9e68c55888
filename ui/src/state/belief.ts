// The belief box: what is typed, what was sent before, and the question that it led to.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Answer, Focus, Question, Turn } from "../bindings";
import { justRemoved, selectedCard, showChecked } from "./board";
import { loadConversation } from "./bookmark";
import { draftField } from "./drafts";
import { exported } from "./export";
import { currentFocus } from "./focus";
import { showGuessed } from "./game";
import { showTry } from "./hunt";
import { runJob, valueOf, type Call } from "./job";
import { announce, error } from "./messages";
import { showAddition } from "./plan";
import { mode } from "./project";
import { whyQuestionIn } from "./why";

export const BELIEF_LIMIT = 500;
export const WHAT_NEXT = "What should I test next?";

/** The focus is the one that the belief was first sent with, because the answers depend on it. */
type Sent = { belief: string; answers: Answer[]; focus: Focus };

/** `earlier` has the question that each of the answers was given to, and `typed` what the answer's field starts with. */
type Asked = Sent & { question: Question; earlier: Question[]; typed: string };

export const draft = signal("");
export const recallBelief = draftField("belief", draft);
export const sending = signal(false);
export const asked = signal<Asked | null>(null);
/** Changes whenever the belief box should take the keyboard. */
export const focusRequests = signal(0);

let history: string[] = [];
let recalled = 0;

export function resetHistory(turns: Turn[]) {
  history = turns
    .map(({ said }) => said)
    .filter((said, index, all) => said !== "" && said !== all[index - 1]);
  recalled = history.length;
}

/** Code points, which is how the engine counts. */
export const lengthOf = (belief: string) => Array.from(belief.trim()).length;

/** Steps through earlier beliefs, unless that would overwrite something newly typed. */
export function recall(step: -1 | 1): boolean {
  if (draft.value === "") recalled = history.length;
  else if (draft.value !== history[recalled]) return false;
  const next = recalled + step;
  if (next < 0 || next > history.length) return false;
  recalled = next;
  draft.value = history[next] ?? "";
  return true;
}

export async function send() {
  const belief = draft.value.trim();
  if (belief === "") {
    error.value = "Type what you think your code does, then press Enter.";
  } else if (lengthOf(belief) > BELIEF_LIMIT) {
    error.value = `A belief can have up to ${BELIEF_LIMIT} characters. Try one idea at a time.`;
  } else {
    if (history[history.length - 1] !== belief) history.push(belief);
    recalled = history.length - 1;
    const why = whyQuestionIn(belief);
    await (why ? explain(belief, why) : submit({ belief, answers: [], focus: currentFocus() }));
  }
}

async function explain(question: string, why: () => Promise<boolean>) {
  if (sending.value) return;
  sending.value = true;
  asked.value = null;
  const isShown = await why();
  sending.value = false;
  if (isShown && draft.value.trim() === question) draft.value = "";
}

export async function suggest(belief: string) {
  draft.value = belief;
  await send();
}

/** Leaves the box alone, which may hold half a belief. */
export const askWhatNext = () => submit({ belief: WHAT_NEXT, answers: [], focus: currentFocus() });

export async function answer(given: Answer) {
  if (asked.value) await submit({ ...asked.value, answers: [...asked.value.answers, given] });
}

/** Takes back the last answer. */
export function stepBack() {
  const now = asked.value;
  const question = now?.earlier.at(-1);
  if (!now || !question) return;
  const [answers, earlier] = [now.answers.slice(0, -1), now.earlier.slice(0, -1)];
  asked.value = { ...now, answers, earlier, question, typed: lastTyped(now.answers) };
  announce(question.text);
}

function lastTyped(answers: Answer[]) {
  const last = answers.at(-1);
  return last?.kind === "text" ? last.text : "";
}

export function dismissQuestion() {
  asked.value = null;
  focusRequests.value++;
}

async function submit({ belief, answers, focus }: Sent) {
  if (sending.value) return;
  const previous = answers.length > 0 ? asked.value : null;

  async function run<V>(call: Call<V>, show: (value: V) => void) {
    sending.value = true;
    justRemoved.value = false;
    exported.value = null;
    dismissQuestion();
    const result = await runJob("Reading your belief", call);
    sending.value = false;
    void loadConversation();
    if (result.kind === "question") {
      const { question } = result;
      const earlier = previous ? [...previous.earlier, previous.question] : [];
      // A value that will not do is asked for again, with advice in front, and is kept for mending.
      const isRetry = earlier.some(({ text }) => question.text.endsWith(` ${text}`));
      const typed = isRetry ? lastTyped(answers) : "";
      asked.value = { belief, answers, focus, question, earlier, typed };
      announce(question.text);
      return;
    }
    // A typed answer that was refused can be tried again.
    if (result.kind === "rejected")
      asked.value = previous && { ...previous, typed: lastTyped(answers) };
    const value = valueOf(result);
    if (value === null) return;
    if (draft.value.trim() === belief) draft.value = "";
    selectedCard.value = null;
    show(value);
  }

  if (mode.value === "discover") {
    await run((file, on) => backend.guess(file, belief, answers, focus, on), showGuessed);
  } else if (mode.value === "plan") {
    await run((file, on) => backend.addToPlan(file, belief, answers, focus, on), showAddition);
  } else {
    const show = mode.value === "hunt" ? showTry : showChecked;
    await run((file, on) => backend.check(file, belief, answers, focus, on), show);
  }
}
