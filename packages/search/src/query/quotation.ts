import type { PageText } from '../shared/format.ts';
import { forEachWord } from '../shared/tokenize.ts';

/** A query of this many words, fillers included, may be pasted text. */
const SENTENCE_WORDS = 6;
const RUN = 3;
/** What a section that holds the whole query word for word gains. */
const GAIN = 50;

function keysOf(text: string): string[] {
  const keys: string[] = [];
  forEachWord(text, ({ key }) => keys.push(key));
  return keys;
}

const runsOf = (keys: string[], length: number): Set<string> =>
  new Set(keys.slice(length - 1).map((_, at) => keys.slice(at, at + length).join(' ')));

/** By how much to multiply the score of each section of a page. */
export type QuotationFactors = (title: string, text: PageText) => number[];

/**
 * The index knows no word order, yet two compiler messages may differ in little else, and the reader's own names in one
 * lead astray. So for a sentence, or words in quotes, the texts of the best pages are read for runs of its words.
 */
export function quotationFactors(query: string, fillers: Set<string>): QuotationFactors | undefined {
  const keys = keysOf(query);
  const isQuoted = /^\s*["“„].*["”“]\s*$/.test(query) && keys.length > 1;
  if (keys.length < SENTENCE_WORDS && !isQuoted) return undefined;
  const length = Math.min(RUN, keys.length);
  // `how do I` is in every question, and says nothing of its answer.
  const wanted = [...runsOf(keys, length)].filter((run) => !run.split(' ').every((key) => fillers.has(key)));
  if (wanted.length === 0) return undefined;

  return (title, { description, sections }) =>
    sections.map(([, heading, prose, code], section) => {
      const runs = runsOf(keysOf([section ? heading : `${title} ${description}`, prose, code].join(' ')), length);
      const share = wanted.filter((run) => runs.has(run)).length / wanted.length;
      return 1 + GAIN * share * share;
    });
}
