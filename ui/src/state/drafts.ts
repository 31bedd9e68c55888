// What is typed and not yet saved goes to the engine as it is typed, so that a kill or a reload loses none of it.
import { signal, type Signal } from "@preact/signals";
import { backend } from "../backend";
import type { Draft } from "../bindings";
import { error, messageOf } from "./messages";

/** From the first change, not the last, or typing without a pause would never be kept. */
const KEEP_MS = 400;

/** True while the engine lacks something that was typed. */
export const unkept = signal(false);

let root: string | null = null;
let drafts = new Map<string, Draft>();
const waiting = new Map<string, { root: string; draft: Draft }>();
let timer: ReturnType<typeof setTimeout> | undefined;
let keeping = Promise.resolve(true);
let failing = false;

const keyOf = (file: string, field: string) => `${file}\n${field}`;

export const draftOf = (file: string, field: string) => drafts.get(keyOf(file, field));

/** Moves on to another project's drafts, or to none. */
export function adoptDrafts(next: string | null, found: Draft[] = []) {
  root = next;
  drafts = new Map(found.map((draft) => [keyOf(draft.file, draft.field), draft]));
}

export function keepDraft(file: string, field: string, text: string, stamp: string | null = null) {
  const draft = { file, field, text, stamp };
  const old = draftOf(file, field);
  if (root === null || (old?.text === text && old.stamp === stamp)) return;
  drafts.set(keyOf(file, field), draft);
  waiting.set(`${root}\n${keyOf(file, field)}`, { root, draft });
  unkept.value = true;
  timer ??= setTimeout(() => void flushDrafts(), KEEP_MS);
}

/** At once, since a draft that is older than a save must never come back over it. */
export function dropDraft(file: string, field: string) {
  if (root === null || !drafts.delete(keyOf(file, field))) return;
  const draft = { file, field, text: null, stamp: null };
  waiting.set(`${root}\n${keyOf(file, field)}`, { root, draft });
  void flushDrafts();
}

/** All of a file's but its code. */
export function dropDraftsOf(name: string) {
  for (const { file, field } of drafts.values()) {
    if (file === name && field !== "code") dropDraft(file, field);
  }
}

export function moveDrafts(from: string, to: string) {
  for (const { file, field, text, stamp } of [...drafts.values()]) {
    if (file !== from || text === null) continue;
    keepDraft(to, field, text, stamp);
    dropDraft(from, field);
  }
}

/** False when something could not be kept. It is tried again with the next change. */
export function flushDrafts(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  keeping = keeping.then(async () => {
    let cause: string | null = null;
    for (const [key, change] of [...waiting]) {
      try {
        await backend.keepDraft(change.root, change.draft);
        if (waiting.get(key) === change) waiting.delete(key);
      } catch (reason) {
        cause = messageOf(reason);
      }
    }
    if (cause && !failing) error.value = `What you type is not safe until you save it. ${cause}`;
    failing = cause !== null;
    unkept.value = waiting.size > 0;
    return !failing;
  });
  return keeping;
}

/** Keeps a field that all of a project's files share. Gives the way to fill it from the open project's drafts. */
export function draftField(field: string, text: Signal<string>) {
  text.subscribe((now) => (now === "" ? dropDraft("", field) : keepDraft("", field, now)));
  return () => (text.value = draftOf("", field)?.text ?? "");
}
