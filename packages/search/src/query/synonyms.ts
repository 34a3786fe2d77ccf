import { keysOf } from '../shared/tokenize.ts';
import type { OpenIndex } from './open-index.ts';
import type { QueryWord } from './parse.ts';

/** Words that mean the same as some words of the query. */
export interface Synonym {
  keys: string[];
  /** The positions of those words. */
  answers: number[];
}

export function synonymsOf({ fillers, stemmers, synonyms }: OpenIndex, words: QueryWord[]): Synonym[] {
  function tellingKeysOf(phrase: string): string[] {
    const keys = keysOf(phrase);
    const telling = keys.filter((key) => !fillers.has(key));
    return telling.length > 0 ? telling : keys;
  }

  function isAt(position: number, key: string): boolean {
    const word = words[position];
    if (!word || word.clause || word.key[0] !== key[0]) return false;
    return stemmers.some((stem) => stem(word.key) === stem(key));
  }

  function positionsOf(keys: string[]): number[] | undefined {
    const start = words.findIndex((_, from) => keys.every((key, offset) => isAt(from + offset, key)));
    return start < 0 ? undefined : keys.map((_, offset) => start + offset);
  }

  return synonyms.flatMap((group) => {
    const phrases = group.map(tellingKeysOf).filter((keys) => keys.length > 0);
    const answers = phrases.map(positionsOf).find(Boolean);
    if (!answers) return [];
    return phrases.filter((keys) => !positionsOf(keys)).map((keys) => ({ keys, answers }));
  });
}
