// How much room the page has at its zoom, for styles/compact.css. Media queries ignore this zoom.
import { zoom } from "./state/zoom";

/** In pixels at 100%. */
const WIDTHS = { snug: 1216, narrow: 928 };
const HEIGHTS = { low: 768, short: 608, flat: 480 };

function measure() {
  const within = (limits: Record<string, number>, size: number) =>
    Object.entries(limits).flatMap(([name, limit]) =>
      (size * 100) / zoom.peek() <= limit ? name : [],
    );
  const names = [...within(WIDTHS, innerWidth), ...within(HEIGHTS, innerHeight)];
  document.documentElement.dataset.fit = names.join(" ");
}

export function followFit() {
  zoom.subscribe(measure);
  window.addEventListener("resize", measure);
}
