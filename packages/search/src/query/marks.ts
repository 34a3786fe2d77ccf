// Finds the words of a hit that made it one.
import { forEachWord } from '../shared/tokenize.ts';
import { rarityOf } from './look-up.ts';
import { PROHIBITED } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';
import type { Clause } from './rewrite.ts';

interface Meaning {
  /** The word of the query that it stands for, or its clause if it stands for none. */
  subject: object;
  strength: number;
}

export type Meanings = Map<string, Meaning>;
export type Mark = Meaning & { start: number; end: number; written: string };

/** What each word of the index stands for in the query. The earlier clauses are the closer ones, and win. */
export function meaningsOf(index: OpenIndex, clauses: Clause[]): Meanings {
  const meanings: Meanings = new Map();
  for (const clause of clauses.filter(({ presence }) => presence !== PROHIBITED).reverse()) {
    for (const term of clause.terms) {
      const meaning = { subject: clause.answers[0] ?? clause, strength: clause.boost * rarityOf(index, term) };
      for (const key of term.keys) meanings.set(key, meaning);
    }
  }
  return meanings;
}

export function marksIn(text: string, meanings: Meanings): Mark[] {
  const marks: Mark[] = [];
  forEachWord(text, ({ terms }, offset) => {
    // A name comes before its parts, and is marked in their place.
    const longestFirst = terms.filter((term) => meanings.has(term.text)).sort((a, b) => b.text.length - a.text.length);
    const kept: Mark[] = [];
    for (const term of longestFirst) {
      const start = offset + term.start;
      const end = offset + term.end;
      const isFree = kept.every((other) => end <= other.start || start >= other.end);
      if (isFree) kept.push({ ...meanings.get(term.text)!, start, end, written: text.slice(start, end) });
    }
    marks.push(...kept.sort((a, b) => a.start - b.start));
  });
  return marks;
}
