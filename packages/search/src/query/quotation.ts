// The index knows no word order. Where the order matters, the texts of the best pages are read.
import type { PageText } from '../shared/format.ts';
import { keysOf, wordsOf, type Word } from '../shared/tokenize.ts';
import type { OpenIndex } from './open-index.ts';

const RUN = 3;
/** A query with fewer runs is too short to tell a quotation from a common turn of speech. */
const FEWEST_RUNS = 3;
/** So many runs are no accident, whatever else was pasted with them. */
const PLENTY_OF_RUNS = 7;
const QUOTED_SHARE = 0.8;
const ANY_WORD = String.raw`\S+`;

/** Folded words with a space on both sides of each, so that `includes` finds one wording in another. */
export const wordingOf = (keys: string[]): string => ` ${keys.join(' ')} `;

const known = new WeakMap<PageText, string[]>();

/** The wording of each section of a page. */
export async function readWordings(index: OpenIndex, page: number): Promise<string[]> {
  const { row, text } = await index.page(page);
  const wordings =
    known.get(text) ??
    text.sections.map(([, heading, , content, code], section) => {
      const name = section > 0 ? heading : `${row[1]} ${text.description}`;
      return wordingOf(keysOf(`${name} ${content} ${code}`));
    });
  known.set(text, wordings);
  return wordings;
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
  const patterns = [...new Set(runs.filter(isTelling).map(wordingOf))];
  return patterns.length < FEWEST_RUNS ? [] : patterns.map((pattern) => new RegExp(pattern));
}

/** The share of the runs that a wording has, or 0 if they are too few for a quotation. */
export function quotedShare(wording: string, runs: RegExp[]): number {
  const held = runs.filter((run) => run.test(wording)).length;
  const share = held / runs.length;
  return share >= QUOTED_SHARE || held >= PLENTY_OF_RUNS ? share : 0;
}
