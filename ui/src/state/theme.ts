import { computed, effect, signal } from "@preact/signals";
import { withStorage } from "../storage";

export type Theme = "light" | "dark";
const KEY = "hunch.theme";

const system = signal<Theme>("light");
/** Null follows the system. */
export const chosenTheme = signal<Theme | null>(null);
export const theme = computed(() => chosenTheme.value ?? system.value);

export function applyTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (system.value = dark.matches ? "dark" : "light");
  follow();
  dark.addEventListener("change", follow);
  withStorage((storage) => {
    const stored = storage.getItem(KEY);
    if (stored === "light" || stored === "dark") chosenTheme.value = stored;
  });
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}

export function chooseTheme(next: Theme | null) {
  chosenTheme.value = next;
  withStorage((storage) => (next ? storage.setItem(KEY, next) : storage.removeItem(KEY)));
}

/** Toggling back to the system's theme goes back to following the system. */
export function toggleTheme() {
  const next = theme.value === "dark" ? "light" : "dark";
  chooseTheme(next === system.value ? null : next);
}
