// The projects opened lately, the newest first.
import { signal } from "@preact/signals";
import { stored } from "../storage";

const MOST = 6;

/** `file` is the one that was on show last. */
export type Recent = { root: string; name: string; file: string | null };

function isRecent(value: unknown): value is Recent {
  const { root, name, file } = (value ?? {}) as Record<string, unknown>;
  const texts = typeof root === "string" && typeof name === "string";
  return texts && (file === null || typeof file === "string");
}

const isList = (value: unknown): value is Recent[] => Array.isArray(value) && value.every(isRecent);
const memory = stored("hunch.recents", 1, isList);

export const recents = signal<Recent[]>([]);
/** The project that could not be reopened, with the engine's reason. */
export const unreachable = signal<{ root: string; reason: string } | null>(null);

export function recallRecents() {
  recents.value = memory.read() ?? [];
}

function replace(root: string, entries: Recent[]) {
  // Another window may have added to the list.
  const others = (memory.read() ?? recents.value).filter((recent) => recent.root !== root);
  recents.value = [...entries, ...others].slice(0, MOST);
  memory.write(recents.value);
  unreachable.value = null;
}

export const rememberProject = (recent: Recent) => replace(recent.root, [recent]);
export const forgetProject = (root: string) => replace(root, []);
