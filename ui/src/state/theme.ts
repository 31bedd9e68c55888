import { computed, effect, signal } from "@preact/signals";
import { withStorage } from "../storage";

type Theme = "light" | "dark";
const KEY = "hunch.theme";

const system = signal<Theme>("light");
const chosen = signal<Theme | null>(null);
export const theme = computed(() => chosen.value ?? system.value);

export function applyTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (system.value = dark.matches ? "dark" : "light");
  follow();
  dark.addEventListener("change", follow);
  withStorage((storage) => {
    const stored = storage.getItem(KEY);
    if (stored === "light" || stored === "dark") chosen.value = stored;
  });
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}

/** Toggling back to the system's theme goes back to following the system. */
export function toggleTheme() {
  const next = theme.value === "dark" ? "light" : "dark";
  chosen.value = next === system.value ? null : next;
  withStorage((storage) => (chosen.value ? storage.setItem(KEY, next) : storage.removeItem(KEY)));
}
