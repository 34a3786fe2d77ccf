import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = word.toLowerCase();
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(wanted.length * 0.4));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) > limit) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits > limit) continue;
    best = candidate;
    // A later candidate must be closer still.
    limit = edits - 1;
  }
  return best;
}
