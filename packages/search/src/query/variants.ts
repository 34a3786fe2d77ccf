// Finds the words of the index that a word of the query may stand for. The index holds words as they are written, and
// stemming happens here: that is why a half-typed word, a wildcard and a typo all meet real words.
import { isWordKey } from '../shared/format.ts';
import { isUnspaced } from '../shared/tokenize.ts';
import type { Entry, OpenIndex } from './open-index.ts';
import { editCounter, wildcardMatcher } from './similar.ts';

export interface Variant {
  key: string;
  postings: string;
  /** 1 for the word itself. */
  weight: number;
  /** A synonym, or a word that only starts with the one that was typed. */
  isStandIn?: boolean;
}

export interface Lookup {
  variants: Variant[];
  /** The pairs and names that came in the same shards. */
  others: Entry[];
  /** More words match than are searched for. */
  isCut?: boolean;
  /** The variants are those of similar words. */
  isCorrected?: boolean;
}

const FORM_WEIGHT = 0.85;
const TYPO_WEIGHT = 0.8;
/** These bound the download and the work for one word, on a site of any size. */
const SHARDS_PER_WORD = 3;
const SHARDS_PER_PATTERN = 24;
const COMPLETIONS = 200;
const CORRECTIONS = 3;
const SMALL_VOCABULARY_FILES = 4;

export const NOTHING: Lookup = { variants: [], others: [] };

/** The word, its other forms, and, at the given weight, the words that start with it. */
export async function lookUp(index: OpenIndex, word: string, completionWeight: number): Promise<Lookup> {
  const stemmers = /^\p{L}{3,}$/u.test(word) ? index.stemmers : [];
  const stems = stemmers.map((stem) => stem(word));
  // A stem's last letter may differ among its forms, as in `query` and `queries`, or `make` and `making`.
  const roots = stems.map((stem) => (stem.length > 2 ? stem.replace(/[eiy]$/, '') : stem).length);
  const root = word.slice(0, Math.min(word.length, ...roots));
  const nearestFirst = [
    index.shardsOf(word),
    ...stems.map(index.shardsOf),
    index.shardsFrom(word),
    index.shardsFrom(root),
  ];
  const shards = [...new Set(nearestFirst.flat())];
  // What starts with the first letters typed is too much to look through on a large site, so little is spent on it.
  const isHopeless = word.length < 3 && shards.length > 4 * SHARDS_PER_WORD;
  const entries = await index.entries(shards.slice(0, isHopeless ? 1 : SHARDS_PER_WORD), root);

  const isForm = (key: string): boolean =>
    key.length <= word.length + 8 && stemmers.some((stem, at) => stem(key) === stems[at]);
  const variants: Variant[] = [];
  const completions: Variant[] = [];
  const others: Entry[] = [];
  for (const [key, postings] of entries) {
    if (!isWordKey(key)) others.push([key, postings]);
    else if (key === word || isForm(key)) variants.push({ key, postings, weight: key === word ? 1 : FORM_WEIGHT });
    else if (completionWeight > 0 && key.startsWith(word))
      completions.push({ key, postings, weight: 0, isStandIn: true });
  }
  // Beside the word itself, longer ones are unlikely to be meant.
  const weight = variants.length > 0 ? completionWeight / 2 : Math.sqrt(completionWeight);
  const commonest = completions.sort((a, b) => b.postings.length - a.postings.length).slice(0, COMPLETIONS);
  for (const completion of commonest) completion.weight = weight * (0.7 + (0.3 * word.length) / completion.key.length);
  return { variants: [...variants, ...commonest], others };
}

async function lookUpAll(index: OpenIndex, words: string[]): Promise<Lookup> {
  const shards = [...new Set(words.flatMap(index.shardsOf))];
  const wanted = new Set(words);
  const entries = await index.entries(shards.slice(0, SHARDS_PER_PATTERN), '');
  const variants = entries.filter(([key]) => wanted.has(key)).map(([key, postings]) => ({ key, postings, weight: 1 }));
  return { variants, others: [], isCut: shards.length > SHARDS_PER_PATTERN };
}

export async function lookUpPattern(index: OpenIndex, pattern: string): Promise<Lookup> {
  const matches = wildcardMatcher(pattern);
  const prefix = pattern.slice(0, pattern.indexOf('*'));
  if (!prefix)
    return lookUpAll(
      index,
      (await index.vocabulary([''])).flatMap((words) => words.filter(matches)),
    );
  const shards = index.shardsFrom(prefix);
  const entries = await index.entries(shards.slice(0, SHARDS_PER_PATTERN), prefix);
  const found = entries.filter(([key]) => isWordKey(key) && matches(key));
  const variants = found.map(([key, postings]) => ({ key, postings, weight: 1 }));
  return { variants, others: [], isCut: shards.length > SHARDS_PER_PATTERN };
}

export async function lookUpWithin(index: OpenIndex, word: string, editDistance: number): Promise<Lookup> {
  const edits = editCounter(word, editDistance);
  const vocabulary = await index.vocabulary(['']);
  const found = await lookUpAll(
    index,
    vocabulary.flatMap((words) => words.filter((other) => edits(other) < Infinity)),
  );
  for (const variant of found.variants) variant.weight = TYPO_WEIGHT ** edits(variant.key);
  return found;
}

function nearestWords(vocabulary: string[][], word: string, most: number, toPrefix: boolean): string[] {
  const edits = editCounter(word, most, toPrefix);
  const byEdits: string[][] = [];
  for (const words of vocabulary) {
    for (const other of words) {
      const count = edits(other);
      if (count < Infinity) (byEdits[count] ??= []).push(other);
    }
  }
  // Few people get the first letter wrong, and the shortest completion stands for the longer ones.
  const cost = (other: string): number => (other[0] === word[0] ? 0 : 100) + (toPrefix ? other.length : 0);
  return (byEdits.find(Boolean) ?? []).sort((a, b) => cost(a) - cost(b)).slice(0, CORRECTIONS);
}

async function correctionsOf(index: OpenIndex, word: string): Promise<string[]> {
  // An id that is one digit off is another id, but its leading zeros are easily left out.
  const [, letters, digits] = /^(\p{L}+)0*(\d+)$/u.exec(word) ?? [];
  if (letters) return ['', '0', '00', '000'].map((zeros) => letters + zeros + digits);
  if (word.length < 4 || /\d/.test(word)) return [];
  // On a large site, one of the first two letters must be the right first one, which spares most of the download.
  const vocabulary = await index.vocabulary(
    index.vocabularyFiles <= SMALL_VOCABULARY_FILES ? [''] : [word[0]!, word[1]!],
  );
  const whole = nearestWords(vocabulary, word, word.length < 7 ? 1 : 2, false);
  return whole.length > 0 || word.length < 5 ? whole : nearestWords(vocabulary, word, word.length < 10 ? 1 : 2, true);
}

/** The two words of the index that were typed as one, as in `compiletime`, or nothing. */
export async function lookUpHalves(index: OpenIndex, word: string): Promise<Lookup[]> {
  if (!/^\p{L}{6,}$/u.test(word)) return [];
  const isStart = (other: string): boolean =>
    other.length > 2 && other.length < word.length - 2 && word.startsWith(other);
  const starts = (await index.vocabulary([word[0]!])).flatMap((words) => words.filter(isStart)).reverse();
  const splits = starts.slice(0, CORRECTIONS).map((start) => [start, word.slice(start.length)]);
  const found = await Promise.all(splits.map((halves) => Promise.all(halves.map((half) => lookUp(index, half, 0)))));
  return found.find((halves) => halves.every(({ variants }) => variants.length > 0)) ?? [];
}

/** For a word that matches nothing as it is. */
export async function lookUpMistyped(index: OpenIndex, word: string): Promise<Lookup> {
  // Alone, such a word may be cut elsewhere than in its sentence.
  if (isUnspaced(word)) return { ...(await lookUpPattern(index, `*${word}*`)), isCut: false };
  const found = await Promise.all((await correctionsOf(index, word)).map((other) => lookUp(index, other, 0)));
  const variants = new Map(found.flatMap((each) => each.variants).map((variant) => [variant.key, variant]));
  return {
    variants: [...variants.values()].map((variant) => ({ ...variant, weight: variant.weight * TYPO_WEIGHT })),
    others: found.flatMap((each) => each.others),
    isCorrected: true,
  };
}
