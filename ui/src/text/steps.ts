// Finding a step on a replay's timeline.
import type { Tick } from "../bindings";

/** The next step in that direction which is not inside a method called from here. */
export function stepOver(steps: Tick[], from: number, direction: -1 | 1): number {
  const depth = steps[from]?.depth ?? 0;
  let at = from + direction;
  while ((steps[at]?.depth ?? 0) > depth) at += direction;
  return at;
}

/** The next time that a line runs, starting again after the last. -1 if it never does. */
export function nextRunOf(steps: Tick[], from: number, source: number, line: number): number {
  const isIt = (tick: Tick) => tick.source === source && tick.line === line;
  const later = steps.findIndex((tick, at) => at > from && isIt(tick));
  return later >= 0 ? later : steps.findIndex(isIt);
}

/** The last step after which a method went back up its lines, as it does at the end of a round. */
export function lastRepeat(steps: Tick[]): number | null {
  const latestAtDepth = new Map<number, number>();
  let found: number | null = null;
  steps.forEach(({ depth, line, kind }, at) => {
    const before = latestAtDepth.get(depth) ?? -1;
    if (kind === "line" && line < (steps[before]?.line ?? 0)) found = before;
    latestAtDepth.set(depth, at);
  });
  return found;
}
