// How much room each pane has, in percent of what it shares. A pane with no size has the style sheet's.
import { signal } from "@preact/signals";
import { stored } from "../storage";

export const PANE_LIMITS = {
  files: { least: 10, most: 28 },
  cards: { least: 26, most: 50 },
  console: { least: 25, most: 70 },
};
export type Pane = keyof typeof PANE_LIMITS;
type Sizes = Partial<Record<Pane, number>>;

const areSizes = (value: unknown): value is Sizes =>
  typeof value === "object" && value !== null && Object.values(value).every(Number.isFinite);
const memory = stored("hunch.panes", 1, areSizes);
const sizes = signal<Sizes>(memory.read() ?? {});

export function sizeOf(pane: Pane): number | undefined {
  const size = sizes.value[pane];
  const { least, most } = PANE_LIMITS[pane];
  return size === undefined ? undefined : Math.max(least, Math.min(most, size));
}

export function resize(pane: Pane, size: number | undefined) {
  sizes.value = { ...sizes.value, [pane]: size };
  memory.write(sizes.value);
}

export function paneStyle(pane: Pane) {
  const size = sizeOf(pane);
  return size === undefined ? undefined : { flexBasis: `${size}%`, minWidth: 0, minHeight: 0 };
}
