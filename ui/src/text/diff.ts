import type { Marked } from "../bindings";
import type { Language } from "./languages";

/** Comments and strings are single tokens, so that their words are not matched with code. */
const tokenIn = ({ comment }: Language) =>
  new RegExp(String.raw`\s+|${comment}|"(?:\\.|[^"\\\n])*"|[\p{L}\p{N}_$]+|[^]`, "gu");
/** Past this, the table would freeze the window, and the texts are shown without marks. */
const MOST_CELLS = 4_000_000;

const isBlank = (token: string) => token.trim() === "";

/** Marks what lies outside the longest common subsequence of tokens. Spacing is never marked. */
export function diffCode(
  before: string,
  after: string,
  language: Language,
): { before: Marked[]; after: Marked[] } {
  const token = tokenIn(language);
  const [a, b] = [before.match(token) ?? [], after.match(token) ?? []];
  const solid = (tokens: string[]) => tokens.filter((token) => !isBlank(token));
  const [onlyA, onlyB] = unmatched(solid(a), solid(b));
  return { before: mark(a, onlyA), after: mark(b, onlyB) };
}

/** The places in each list that have no partner in the other. */
function unmatched(a: string[], b: string[]): [Set<number>, Set<number>] {
  const [onlyA, onlyB] = [new Set<number>(), new Set<number>()];
  const width = b.length + 1;
  if ((a.length + 1) * width > MOST_CELLS) return [onlyA, onlyB];
  const table = new Uint16Array((a.length + 1) * width);
  const common = (i: number, j: number) => table[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i * width + j] =
        a[i] === b[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
    }
  }
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    if (a[i] === b[j]) [i, j] = [i + 1, j + 1];
    else if (j === b.length || (i < a.length && common(i + 1, j) >= common(i, j + 1)))
      onlyA.add(i++);
    else onlyB.add(j++);
  }
  return [onlyA, onlyB];
}

function mark(tokens: string[], differing: Set<number>): Marked[] {
  const parts: Marked[] = [];
  let place = 0;
  for (const text of tokens) {
    const differs = !isBlank(text) && differing.has(place++);
    const last = parts[parts.length - 1];
    if (last?.differs === differs) last.text += text;
    else parts.push({ text, differs });
  }
  return parts;
}
