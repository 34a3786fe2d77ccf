// What a word may have been meant as, where the site does not have it as it was typed.
import { isId, isUnspaced } from '../shared/tokenize.ts';
import { isFound, lookUp, wordsMatching, type Lookup, type Term } from './look-up.ts';
import type { Pattern } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';

const MOST_CORRECTIONS = 5;
const LETTERS_FOR_ONE_EDIT = 4;
const LETTERS_FOR_TWO_EDITS = 7;
const MOST_MISSING_LETTERS = 12;
const SHORTEST_HALF = 3;
const SMALL_VOCABULARY_FILES = 4;

/** Leading zeros are easily left out of an id. */
export function withZeros(id: string): string[] {
  return ['', '0', '00', '000'].map((zeros) => id.replace(/0*(?=\d)/, zeros));
}

/** The letters of an id may be mistyped, but an id that is one digit off is another id. */
async function similarIds(index: OpenIndex, id: string): Promise<string[]> {
  const numberOf = (text: string): number => Number(text.replace(/^\p{L}+/u, ''));
  const spellings = withZeros(id);
  const matches = spellings.map((term) => wordsMatching(index, { term, editDistance: 1 }, [id[0]!]));
  const sameNumber = (await Promise.all(matches)).flat().filter((other) => numberOf(other) === numberOf(id));
  const sameLetters = sameNumber.filter((other) => spellings.includes(other));
  return sameLetters.length > 0 || !/^\p{L}{3}/u.test(id) ? sameLetters : sameNumber;
}

async function similarWords(index: OpenIndex, word: string): Promise<string[]> {
  // Alone, such a word may be cut elsewhere than in its sentence.
  if (isUnspaced(word)) return wordsMatching(index, { term: `*${word}*` });
  // The letter o before a number is a zero.
  if (isId(word)) return similarIds(index, word.replace(/(?<=\p{L}{2})o(?=\d)/u, '0'));
  if (/\d/.test(word)) return [];

  // On a large site, one of the first two letters must be the right first one, which spares most of the download.
  const prefixes = index.vocabulary.length <= SMALL_VOCABULARY_FILES ? [''] : [word[0]!, word[1] ?? word];
  const nearestFirst: Pattern[] = [];
  if (word.length >= LETTERS_FOR_ONE_EDIT) nearestFirst.push({ term: word, editDistance: 1 });
  if (word.length >= LETTERS_FOR_TWO_EDITS) nearestFirst.push({ term: word, editDistance: 2 });
  // The word may be unfinished too. Beside an edit distance, lunr takes a `*` for one letter.
  for (let missing = 1; word.length > LETTERS_FOR_ONE_EDIT && missing <= MOST_MISSING_LETTERS; missing++) {
    nearestFirst.push({ term: word + '*'.repeat(missing), editDistance: 1 });
  }
  for (const pattern of nearestFirst) {
    const words = await wordsMatching(index, pattern, prefixes);
    // Few people get the first letter wrong.
    const sameStart = words.filter((other) => other[0] === word[0]);
    if (sameStart.length > 0) return sameStart;
    if (words.length > 0 && pattern.term === word) return words;
  }
  return [];
}

/** The nearest words that the site has, the commonest first. */
export async function correctionsOf(index: OpenIndex, word: string): Promise<Lookup[]> {
  const candidates = (await similarWords(index, word)).slice(0, MOST_CORRECTIONS);
  const lookups = await Promise.all(candidates.map((other) => lookUp(index, other)));
  const distinct = lookups.filter(
    ({ term }, at) => lookups.findIndex((other) => other.term.keys.includes(term.text)) === at,
  );
  return distinct.sort((a, b) => b.term.postings.length - a.term.postings.length);
}

/** The two words that were typed as one, as in `compiletime`, or nothing. */
export async function halvesOf(index: OpenIndex, word: string): Promise<Term[]> {
  if (!/^\p{L}+$/u.test(word)) return [];
  for (let cut = word.length - SHORTEST_HALF; cut >= SHORTEST_HALF; cut--) {
    const first = word.slice(0, cut);
    if ((await wordsMatching(index, { term: first }, [first])).length === 0) continue;
    const halves = await Promise.all([first, word.slice(cut)].map((half) => lookUp(index, half)));
    if (halves.every(({ term }) => isFound(term))) return halves.map(({ term }) => term);
  }
  return [];
}
