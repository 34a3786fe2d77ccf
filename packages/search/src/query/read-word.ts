import { VAGUE_WORDS } from '../shared/fillers.ts';
import { isId } from '../shared/tokenize.ts';
import { correctionsOf } from './guess.ts';
import { isFound, lookUp, rarityOf, termOfKey, type Lookup, type Term } from './look-up.ts';
import type { OpenIndex } from './open-index.ts';
import type { QueryWord } from './parse.ts';
import { looksFilledIn } from './quotation.ts';

/** What the site has for one plain word of the query. */
export interface Reading {
  word: QueryWord;
  /** The word itself, or else its corrections. */
  meanings: Lookup[];
  isCorrected: boolean;
  completions: Term[];
  emphasis: number;
  /** The rarity of the commonest term that the word may stand for. */
  rarity: number;
}

export const formsOf = ({ meanings }: Reading): string[] => meanings.flatMap(({ term }) => term.keys);

/** How much a word counts among others, where an ordinary one counts 1. */
const EMPHASES = { id: 3, unknown: 0.5, vague: 0.4, readersName: 0.25 };
/** Not counting fillers. */
const SENTENCE_WORDS = 4;
const MESSAGE_WORDS = 7;

function emphasisOf(index: OpenIndex, words: QueryWord[], position: number, isKnown: boolean): number {
  const word = words[position]!;
  if (isId(word.key)) return EMPHASES.id;
  if (index.fillers.has(word.key) || VAGUE_WORDS.has(word.key)) return EMPHASES.vague;
  if (words.length < SENTENCE_WORDS) return 1;
  // A pasted message names the reader's own types, such as `CarDto`, and would find every example that has them too.
  if (looksFilledIn(word, position) && (words.length >= MESSAGE_WORDS || !isKnown)) return EMPHASES.readersName;
  // In a sentence, a word that the site lacks is more often a right one than a slip.
  return isKnown ? 1 : EMPHASES.unknown;
}

/** `isOpen` says that the query ends in the middle of this word, so the reader may still be typing it. */
export async function readWord(index: OpenIndex, words: QueryWord[], at: number, isOpen: boolean): Promise<Reading> {
  const word = words[at]!;
  const own = await lookUp(index, word.key);
  // Beside other words, one letter is a type parameter or a flag.
  const isLoneLetter = word.key.length === 1 && words.length > 1;
  const isUnfinished = !isLoneLetter && (isOpen || !isFound(own.term));
  const isKnown = isFound(own.term) || (isUnfinished && own.longer.length > 0);
  const isCorrected = !isKnown && !word.key.includes('.');
  const meanings = isCorrected ? await correctionsOf(index, word.key) : [own].filter(({ term }) => isFound(term));
  // Even a whole name may be the start of a longer one, as `MapValue` is of `MapValueAttribute`.
  const goesOn = (word.parts.length > 1 && !isId(word.key)) || (isUnfinished && !isCorrected);
  const completions = goesOn ? (meanings[0] ?? own).longer.map(termOfKey) : [];
  const likeliest = meanings[0]?.term ?? completions[0] ?? own.term;
  const emphasis = emphasisOf(index, words, at, isKnown);
  return { word, meanings, isCorrected, completions, emphasis, rarity: rarityOf(index, likeliest) };
}
