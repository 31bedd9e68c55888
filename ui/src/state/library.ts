import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Holdings, LibraryEntry } from "../bindings";
import { confirm } from "./dialog";
import { announce, messageOf } from "./messages";

export const libraryOpen = signal(false);
export const holdings = signal<Holdings | null>(null);
export const libraryError = signal<string | null>(null);

async function show(call: Promise<Holdings>, news?: string) {
  libraryError.value = null;
  try {
    holdings.value = await call;
    if (news) announce(news);
  } catch (reason) {
    libraryError.value = messageOf(reason);
  }
}

export async function openLibrary() {
  libraryOpen.value = true;
  await show(backend.holdings());
}

export const setLearning = (on: boolean) => show(backend.setLearning(on));
export const forget = ({ id, title }: LibraryEntry) =>
  show(backend.forgetEntry(id), `Deleted ${title} from the library.`);

export async function clearLibrary() {
  const text =
    "Hunch forgets everything that it learned from your work. Your code, cards and tests stay, and so do the built-in examples.";
  if (await confirm("Clear the library?", text, "Clear the library")) {
    await show(backend.clearLibrary(), "The library is cleared.");
  }
}
