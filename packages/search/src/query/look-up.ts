// Finds the words of the index that a word of the query may stand for. The index holds words as they are written, and
// stemming happens here: that is why a half-typed word, a wildcard and a typo all meet real words.
import { isWordKey, unpackPostings, type Posting } from '../shared/format.ts';
import { TokenSet, type Pattern } from './lunr.ts';
import type { Entry, OpenIndex } from './open-index.ts';

/** A term of the index that lunr builds. */
export interface Term {
  text: string;
  /** The keys of the shards that count as this term, such as the forms of a word. */
  keys: string[];
  postings: Posting[];
}

export interface Lookup {
  /** The word in all its forms. It has no postings if the site lacks the word. */
  term: Term;
  /** The commonest of the longer words that start with it. */
  longer: Entry[];
  /** The pairs and phrases that start with it. */
  phrases: Entry[];
}

/** These bound the download and the work for one word, on a site of any size. */
const SHARDS_PER_WORD = 3;
const SHARDS_PER_PATTERN = 24;
const WORDS_PER_PATTERN = 500;
const MOST_COMPLETIONS = 24;

export function termOf(text: string, entries: Entry[]): Term {
  const postings = ([] as Posting[]).concat(...entries.map(([, packed]) => unpackPostings(packed)));
  return { text, keys: entries.map(([key]) => key), postings };
}

export const termOfKey = (entry: Entry): Term => termOf(entry[0], [entry]);
export const isFound = ({ postings }: Term): boolean => postings.length > 0;

/** Near the idf that lunr will work out. It steers the rewriting, the shortlist and the marks, and is never a score. */
export function rarityOf(index: OpenIndex, { postings }: Term): number {
  return Math.log(1 + index.sectionCount / Math.max(1, postings.length));
}

/** One term for each of these keys that the index has. */
export async function lookUpKeys(index: OpenIndex, keys: string[]): Promise<Term[]> {
  const wanted = new Set(keys);
  const entries = await index.entries([...new Set(keys.flatMap(index.shardsOf))], (key) => wanted.has(key));
  return entries.map(termOfKey);
}

export async function lookUp(index: OpenIndex, word: string): Promise<Lookup> {
  const stemmers = /^\p{L}{3,}$/u.test(word) ? index.stemmers : [];
  const stems = stemmers.map((stem) => stem(word));
  // A stem's last letter may differ among its forms, as in `query` and `queries`, or `make` and `making`.
  const rootLengths = stems.map((stem) => (stem.length > 2 ? stem.replace(/[eiy]$/, '') : stem).length);
  const root = word.slice(0, Math.min(word.length, ...rootLengths));
  const nearestFirst = [...[word, ...stems].flatMap(index.shardsOf), ...[word, root].flatMap(index.shardsFrom)];
  // One or two letters start too many words to look through, so little is spent on them.
  const shards = [...new Set(nearestFirst)].slice(0, Math.min(word.length, SHARDS_PER_WORD));
  const entries = await index.entries(shards, (key) => key.startsWith(root));

  const isForm = (key: string): boolean => key === word || stemmers.some((stem, at) => stem(key) === stems[at]);
  const words = entries.filter(([key]) => isWordKey(key));
  const forms = words.filter(([key]) => isForm(key));
  const longer = words.filter((entry) => entry[0].startsWith(word) && !forms.includes(entry));
  return {
    term: termOf(word, forms),
    longer: longer.sort(([, one], [, other]) => other.length - one.length).slice(0, MOST_COMPLETIONS),
    phrases: entries.filter(([key]) => !isWordKey(key)),
  };
}

/** The words that lunr matches with a clause. Those that start with none of the prefixes may be missing. */
export async function wordsMatching(index: OpenIndex, clause: Pattern, prefixes = ['']): Promise<string[]> {
  const vocabulary = await index.wordSets(prefixes);
  const pattern = TokenSet.fromClause(clause);
  return vocabulary.flatMap((words) => words.intersect(pattern).toArray()).sort();
}

/** The terms that lunr needs in its index to run a wildcard or an edit distance. `isCut` if there are too many. */
export async function lookUpPattern(index: OpenIndex, clause: Pattern): Promise<{ terms: Term[]; isCut: boolean }> {
  const prefix = clause.editDistance ? '' : clause.term.slice(0, clause.term.indexOf('*'));
  const words = await wordsMatching(index, clause, [prefix]);
  const shards = new Set<string>();
  const affordable = words.slice(0, WORDS_PER_PATTERN).filter((word) => {
    for (const shard of index.shardsOf(word)) shards.add(shard);
    return shards.size <= SHARDS_PER_PATTERN;
  });
  return { terms: await lookUpKeys(index, affordable), isCut: affordable.length < words.length };
}
