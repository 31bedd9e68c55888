import type { Difference, Marked } from "../bindings";

const tokens = (line: string) => line.match(/[\p{L}\p{N}_]+|[-+*/%<>=!&|]+|[^]/gu) ?? [];

/** Marks whole words and operators, so that `<` to `<=` shows on both sides. */
export function markChange(before: string, after: string): Difference {
  const [a, b] = [tokens(before), tokens(after)];
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;

  const mark = (side: string[]): Marked[] =>
    [
      { text: side.slice(0, head).join(""), differs: false },
      { text: side.slice(head, side.length - tail).join(""), differs: true },
      { text: side.slice(side.length - tail).join(""), differs: false },
    ].filter((part) => part.text !== "");
  return { expected: mark(a), actual: mark(b) };
}
