// What a file remembers besides its cards: its mode and its conversation.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Bookmark, Mode, Turn } from "../bindings";
import { file, whileHere } from "./document";
import { attempt, messageOf } from "./messages";
import { mode } from "./project";

export const conversation = signal<Turn[]>([]);

/** A file still opens when its bookmark cannot be read. */
export const readBookmark = (
  name: string,
): Promise<{ bookmark: Bookmark | null; problem: string | null }> =>
  backend.bookmark(name).then(
    (bookmark) => ({ bookmark, problem: null }),
    (reason: unknown) => ({ bookmark: null, problem: messageOf(reason) }),
  );

export function showBookmark(bookmark: Bookmark | null) {
  mode.value = bookmark?.mode ?? "test";
  conversation.value = bookmark?.conversation ?? [];
}

export async function loadConversation() {
  if (!file.value) return;
  const here = whileHere();
  const { bookmark } = await readBookmark(file.value);
  if (bookmark && here()) conversation.value = bookmark.conversation;
}

let remembering: Promise<unknown> = Promise.resolve();

export function setMode(next: Mode) {
  const name = file.value;
  mode.value = next;
  // In order, or a quick second switch could be overwritten by the first.
  if (name) remembering = remembering.then(() => attempt(backend.setMode(name, next)));
}
