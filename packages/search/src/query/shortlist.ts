import { fieldOf } from '../shared/format.ts';
import { rarityOf } from './look-up.ts';
import { PROHIBITED, REQUIRED } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';
import type { Clause } from './rewrite.ts';
import { FIELD_BOOSTS } from './run-lunr.ts';

/** What a clause promises on each page: its rarity, by the weightiest field that has it there. */
function promisesOf(index: OpenIndex, { terms, fields }: Clause): Float32Array {
  const promises = new Float32Array(index.weights.length);
  for (const term of terms) {
    const rarity = rarityOf(index, term);
    for (const { page, slot } of term.postings) {
      const field = fieldOf(slot);
      if (!fields || fields.includes(field)) promises[page] = Math.max(promises[page]!, rarity * FIELD_BOOSTS[field]);
    }
  }
  return promises;
}

/** lunr makes several objects for each match, so it gets only the pages that look most promising. */
export function shortlist(index: OpenIndex, clauses: Clause[], size: number): number[] {
  const { weights } = index;
  const totals = new Float64Array(weights.length);
  for (const clause of clauses) {
    const promises = promisesOf(index, clause);
    for (let page = 0; page < totals.length; page++) {
      const promise = promises[page]!;
      // A page that lunr would reject must not take the place of another.
      if (clause.presence === (promise > 0 ? PROHIBITED : REQUIRED)) totals[page] = -Infinity;
      else if (promise > 0) totals[page]! += promise * (clause.boost || Number.EPSILON) * weights[page]!;
    }
  }
  const least = totals.toSorted().at(-size) ?? -Infinity;
  const pages = [...weights.keys()].filter((page) => totals[page]! >= least);
  return pages.sort((one, other) => totals[other]! - totals[one]!).slice(0, size);
}
