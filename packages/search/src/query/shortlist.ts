import { fieldOf } from '../shared/format.ts';
import { rarityOf } from './look-up.ts';
import { PROHIBITED, REQUIRED } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';
import type { Clause } from './rewrite.ts';
import { FIELD_BOOSTS } from './run-lunr.ts';

/** What a clause adds to each page: its rarity, by the weightiest field that has it. */
function promiseOf(index: OpenIndex, { terms, fields }: Clause): Float32Array {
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

/** lunr makes several objects for each match, so on a large site it gets only the pages that look most promising. */
export function shortlist(index: OpenIndex, clauses: Clause[], size: number): number[] {
  const pages = [...index.weights.keys()];
  if (pages.length <= size) return pages;

  const totals = new Float64Array(pages.length);
  for (const clause of clauses) {
    const promises = promiseOf(index, clause);
    for (const page of pages) {
      const promise = promises[page]!;
      // A page that lunr would reject must not take up a place.
      if (clause.presence === (promise > 0 ? PROHIBITED : REQUIRED)) totals[page] = -Infinity;
      else totals[page]! += promise * clause.boost * index.weights[page]!;
    }
  }
  const least = totals.toSorted().at(-size)!;
  const above = pages.filter((page) => totals[page]! > least);
  const level = pages.filter((page) => totals[page] === least);
  return [...above, ...level].slice(0, size);
}
