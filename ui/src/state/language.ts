// The open project's language. With none open it is the last one used, which an empty folder then takes.
import { signal } from "@preact/signals";
import { stored } from "../storage";
import { JAVA, languageNamed, languageOf, type Language } from "../text/languages";

const memory = stored("hunch.language", 1, (value): value is string => typeof value === "string");

export const language = signal(JAVA);

export function setLanguage(next: Language = JAVA) {
  language.value = next;
  memory.write(next.name);
}

export function recallLanguage() {
  language.value = languageNamed(memory.read()) ?? JAVA;
}

/** To a project, a file in another language is only data. */
export const isCode = (file: string) => languageOf(file) === language.value;
