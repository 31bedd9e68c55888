// What a file remembers besides its cards: its mode and its conversation.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Desk, Mode, Turn } from "../bindings";
import { file, whileHere } from "./document";
import { attempt, messageOf } from "./messages";
import { mode } from "./project";

export const conversation = signal<Turn[]>([]);

/** A file still opens when its desk cannot be read. */
export const readDesk = (name: string): Promise<{ desk: Desk | null; problem: string | null }> =>
  backend.desk(name).then(
    (desk) => ({ desk, problem: null }),
    (reason: unknown) => ({ desk: null, problem: messageOf(reason) }),
  );

export function showDesk(desk: Desk | null) {
  mode.value = desk?.mode ?? "test";
  conversation.value = desk?.conversation ?? [];
}

export async function loadConversation() {
  if (!file.value) return;
  const here = whileHere();
  const { desk } = await readDesk(file.value);
  if (desk && here()) conversation.value = desk.conversation;
}

let remembering: Promise<unknown> = Promise.resolve();

export function setMode(next: Mode) {
  const name = file.value;
  mode.value = next;
  // In order, or a quick second switch could be overwritten by the first.
  if (name) remembering = remembering.then(() => attempt(backend.setMode(name, next)));
}
