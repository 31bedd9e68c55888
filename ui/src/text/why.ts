/** In the belief box, the word is a command: what follows it is a question, not a belief. */
export const isWhyQuestion = (words: string) => /^why\b/i.test(words.trim());

/** Whether the words hold the value. "900" stands for `900.0`, and text needs no quotation marks. */
export function mentions(words: string, value: string | null): boolean {
  const bare = value?.replace(/^["']|["']$/g, "").trim();
  if (!bare) return false;
  if (Number.isNaN(Number(bare))) return words.toLowerCase().includes(bare.toLowerCase());
  return words.match(/-?\d+(\.\d+)?/g)?.some((number) => Number(number) === Number(bare)) ?? false;
}
