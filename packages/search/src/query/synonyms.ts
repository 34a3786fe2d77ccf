import type { Word } from '../shared/tokenize.ts';
import type { OpenIndex } from './open-index.ts';
import type { Clause } from './parse.ts';
import { lookUp, type Variant } from './variants.ts';

/** A phrase that means the same as some clauses. */
export interface Synonym {
  answers: number[];
  /** The variants of each of its words. */
  words: Variant[][];
}

export function findSynonyms(index: OpenIndex, clauses: Clause[]): Promise<Synonym[]> {
  const { fillers, stemmers } = index;
  const isSame = (one: string, other: string): boolean =>
    one[0] === other[0] && stemmers.some((stem) => stem(one) === stem(other));
  const telling = (phrase: Word[]): Word[] =>
    phrase.every(({ key }) => fillers.has(key)) ? phrase : phrase.filter(({ key }) => !fillers.has(key));

  function placeOf(phrase: Word[]): number[] | undefined {
    const start = clauses.findIndex((_, from) =>
      phrase.every(({ key }, offset) => {
        const clause = clauses[from + offset];
        return clause && !clause.operators && isSame(clause.key, key);
      }),
    );
    return start < 0 ? undefined : phrase.map((_, offset) => start + offset);
  }

  const synonyms = index.synonyms.flatMap((group) => {
    const phrases = group.map(telling);
    const answers = phrases.map(placeOf).find(Boolean);
    if (!answers) return [];
    return phrases
      .filter((phrase) => !placeOf(phrase))
      .map(async (phrase) => ({
        answers,
        words: await Promise.all(phrase.map(async ({ key }) => (await lookUp(index, key, 0)).variants)),
      }));
  });
  return Promise.all(synonyms);
}
