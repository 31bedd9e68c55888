// A recorded run, and the step of it that is on show. The engine keeps the recording.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Moment, Replay, Rounds } from "../bindings";
import { lastRepeat } from "../text/steps";
import { assignment } from "./assignment";
import { visit } from "./document";
import { runJob, valueOf, type Call } from "./job";
import { messageOf } from "./messages";

/** A table can have a thousand rows, so it is fetched only when the stepping rests. */
const PAUSE_MS = 150;

const opened = signal<{ replay: Replay; visit: number } | null>(null);
export const replay = computed(() =>
  opened.value?.visit === visit.value ? opened.value.replay : null,
);

/** Where the timeline is. `moment` follows it. */
export const step = signal(0);
export const moment = signal<Moment | null>(null);
/** The loop that the run is in, or was in last. */
export const rounds = signal<Rounds | null>(null);
export const stepProblem = signal<string | null>(null);

export const heldBack = computed(() => assignment.value?.heldBack === true);

/** A check that stays true until this replay is closed. */
export function whileOpen(): () => boolean {
  const mine = replay.value;
  return () => replay.value === mine;
}

async function record(call: Call<Replay>): Promise<Replay | null> {
  const recorded = valueOf(await runJob("Recording the run", call));
  if (!recorded) return null;
  batch(() => {
    opened.value = { replay: recorded, visit: visit.value };
    moment.value = null;
    rounds.value = null;
    stepProblem.value = null;
  });
  void showSomeLoop(recorded);
  goTo(0);
  return recorded;
}

export const replayCard = (id: string) => record((file, on) => backend.replayCard(file, id, on));
export const replayConsole = () => record(backend.replayConsole);
export const closeReplay = () => (opened.value = null);

/** So that the table is there from the start, and the panes do not move when the loop is reached. */
async function showSomeLoop({ id, steps }: Replay) {
  const [at, open] = [lastRepeat(steps), whileOpen()];
  const table = at === null ? null : await backend.rounds(id, at).catch(() => null);
  if (open()) rounds.value ??= table;
}

async function showLoopAround(shown: Replay, at: number) {
  const table = await backend.rounds(shown.id, at).catch(() => null);
  if (table && replay.value === shown && step.value === at) rounds.value = table;
}

let following: Replay | null = null;
let pause: ReturnType<typeof setTimeout> | undefined;

export function goTo(wanted: number) {
  const shown = replay.value;
  if (!shown || shown.steps.length === 0) return;
  step.value = Math.max(0, Math.min(shown.steps.length - 1, wanted));
  clearTimeout(pause);
  if (following !== shown) void follow(shown);
}

/** One request at a time, so that a drag along the timeline leaves no queue behind it. */
async function follow(shown: Replay) {
  following = shown;
  const open = whileOpen();
  try {
    let at: number;
    do {
      at = step.value;
      const next = await backend.moment(shown.id, at);
      if (!open()) return;
      batch(() => {
        moment.value = next;
        stepProblem.value = null;
      });
    } while (at !== step.value);
    if (moment.value?.inLoop) pause = setTimeout(() => void showLoopAround(shown, at), PAUSE_MS);
  } catch (reason) {
    if (open()) stepProblem.value = messageOf(reason);
  } finally {
    if (following === shown) following = null;
  }
}
