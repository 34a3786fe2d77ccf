import type { Interpretation } from './interpret.ts';

/** How much of a word its synonym or its completion answers. */
const EXPANSION_SHARE = 0.7;
const LEAST_FACTOR = 0.1;

/**
 * BM25 lets one word in many fields outweigh all the others. This gives a factor that falls with the share of the
 * query's plain words that the matched terms leave unanswered, where a rare word is a larger share than a common one.
 */
export function coverageFactor({ clauses, expected }: Interpretation, matchedTerms: object): number {
  let total = 0;
  let answered = 0;
  for (const reading of expected) {
    const answering = clauses.filter(({ answers }) => answers.includes(reading));
    // A word that no page has does not matter.
    const importance = answering.length > 0 ? reading.emphasis * reading.rarity : 0;
    const matched = answering.filter(({ term }) => Object.hasOwn(matchedTerms, term));
    total += importance;
    const shares = matched.map(({ isExpansion }) => (isExpansion ? EXPANSION_SHARE : 1));
    answered += importance * Math.max(0, ...shares);
  }
  return total > 0 ? LEAST_FACTOR + (1 - LEAST_FACTOR) * (answered / total) : 1;
}
