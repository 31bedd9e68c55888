// The projects opened lately, the newest first. The engine keeps them, so that `hunch forget` can reach them.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Recent } from "../bindings";
import { stored, withStorage } from "../storage";

/** Where the first versions of Hunch kept the list. */
const KEY = "hunch.recents";

function isRecent(value: unknown): value is Recent {
  const { root, name, file } = (value ?? {}) as Record<string, unknown>;
  const texts = typeof root === "string" && typeof name === "string";
  return texts && (file === null || typeof file === "string");
}

const isList = (value: unknown): value is Recent[] => Array.isArray(value) && value.every(isRecent);

export const recents = signal<Recent[]>([]);
/** The project that could not be reopened, with the engine's reason. */
export const unreachable = signal<{ root: string; reason: string } | null>(null);

let changing = Promise.resolve(true);

/** In order. A full disk should cost the list, not the window. */
function change(add: Recent[], remove: string[]): Promise<boolean> {
  unreachable.value = null;
  changing = changing.then(async () => {
    const next = await backend.changeRecents(add, remove).catch(() => null);
    if (next) recents.value = next;
    return next !== null;
  });
  return changing;
}

export async function recallRecents() {
  const moved = await change(stored(KEY, 1, isList).read() ?? [], []);
  if (moved) withStorage((storage) => storage.removeItem(KEY));
}

export const rememberProject = (recent: Recent) => change([recent], []);
export const unlistProject = (root: string) => change([], [root]);
