const bigramsOf = (text: string): Set<string> =>
  new Set(Array.from({ length: text.length - 1 }, (_, index) => text.slice(index, index + 2).toLowerCase()));

/** The share of pairs of letters that two texts have in common (Dice's coefficient), from 0 to 1. */
export function similarity(a: string, b: string): number {
  const [first, second] = [bigramsOf(a), bigramsOf(b)];
  const shared = [...first].filter((pair) => second.has(pair)).length;
  if (shared === 0) return 0;
  return (2 * shared) / (first.size + second.size);
}
