// The index knows no word order. Where the order matters, the texts of the best pages are read.
import { keysOf, wordsOf, type Word } from '../shared/tokenize.ts';
import type { LoadedPage } from './open-index.ts';

const RUN = 3;
/** A query with fewer runs is too short to tell a quotation from a common turn of speech. */
const FEWEST_RUNS = 3;
/** So many runs are no accident, whatever else was pasted with them. */
const PLENTY_OF_RUNS = 7;
const QUOTED_SHARE = 0.8;
const ANY_WORD = '';

/** Folded words with a space on both sides of each, so that `includes` finds one wording in another. */
export const wordingOf = (keys: string[]): string => ` ${keys.join(' ')} `;

export function patternOf(keys: string[]): RegExp {
  const escaped = keys.map((key) => (key === ANY_WORD ? '\\S+' : key.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return new RegExp(wordingOf(escaped));
}

/** The wording of each section of a page. */
export function wordingsOf({ title, text }: LoadedPage): string[] {
  return text.sections.map(([, heading, , content, code], section) => {
    const name = section > 0 ? heading : `${title} ${text.description}`;
    return wordingOf(keysOf(`${name} ${content} ${code}`));
  });
}

/** A message has the reader's own names and numbers where its page has placeholders. */
export function looksFilledIn({ key, written }: Word, position: number): boolean {
  const isAllLetters = /^[\p{L}\p{M}]+$/u.test(key);
  return !isAllLetters || /\p{Lu}/u.test(position === 0 ? written.slice(1) : written);
}

/** The runs of neighbouring words by which a page would show that the query was copied from it. */
export function runsOf(query: string, fillers: Set<string>): RegExp[] {
  const keys = wordsOf(query).map((word, position) => (looksFilledIn(word, position) ? ANY_WORD : word.key));
  function isTelling(run: string[]): boolean {
    const fixed = run.filter((key) => key !== ANY_WORD);
    return fixed.length > 1 && !fixed.every((key) => fillers.has(key));
  }
  const runs = keys.slice(RUN - 1).map((_, start) => keys.slice(start, start + RUN));
  const telling = runs.filter(isTelling);
  return telling.length < FEWEST_RUNS ? [] : telling.map(patternOf);
}

/** The share of the runs that a wording has, or 0 if they are too few for a quotation. */
export function quotedShare(wording: string, runs: RegExp[]): number {
  const held = runs.filter((run) => run.test(wording)).length;
  const share = held / runs.length;
  return share >= QUOTED_SHARE || held >= PLENTY_OF_RUNS ? share : 0;
}
