// The files that are open, in the order of their tabs.
import { signal } from "@preact/signals";

const MOST_TABS = 20;

export const tabs = signal<string[]>([]);

export function addTab(name: string) {
  if (!tabs.value.includes(name)) tabs.value = [...tabs.value, name].slice(-MOST_TABS);
}

export function keepTabs(isKept: (name: string) => boolean) {
  if (!tabs.value.every(isKept)) tabs.value = tabs.value.filter(isKept);
}

/** The tab to show once this one has gone. */
export function besideTab(name: string): string | undefined {
  const at = tabs.value.indexOf(name);
  return tabs.value[at + 1] ?? tabs.value[at - 1];
}
