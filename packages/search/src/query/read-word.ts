import { VAGUE_WORDS } from '../shared/fillers.ts';
import { fieldOf } from '../shared/format.ts';
import { isId } from '../shared/tokenize.ts';
import { completionsOf, correctionsOf } from './guess.ts';
import { isFound, lookUp, rarityOf, type Lookup, type Term } from './look-up.ts';
import type { OpenIndex } from './open-index.ts';
import type { QueryWord } from './parse.ts';
import { looksFilledIn } from './quotation.ts';

/** What the site has for one plain word of the query. */
export interface Reading {
  word: QueryWord;
  /** Among the words of the query. */
  position: number;
  /** The word itself, or else its corrections. */
  meanings: Lookup[];
  isCorrected: boolean;
  completions: Term[];
  /** 1 for an ordinary word. */
  emphasis: number;
  /** That of the commonest thing that it may stand for. */
  rarity: number;
}

/** How much a word counts among others, where an ordinary one counts 1. */
export const EMPHASES = {
  id: 3,
  /** The site has it in no title, description, keyword or heading, so no page is about it. */
  aside: 0.7,
  /** In a sentence, a word that the site lacks is more often a right one than a slip. */
  unknown: 0.5,
  vague: 0.4,
  filler: 0.3,
  /** A pasted message names the reader's own types, such as `CarDto`, and would find every example that has them too. */
  readersName: 0.25,
};
/** Not counting fillers. */
const SENTENCE_WORDS = 4;
const MESSAGE_WORDS = 8;

const isTopic = ({ term }: Lookup): boolean =>
  term.postings.some(({ slot }) => fieldOf(slot) !== 'content' && fieldOf(slot) !== 'code');

function emphasisOf(index: OpenIndex, words: QueryWord[], position: number, own: Lookup): number {
  const word = words[position]!;
  const { key } = word;
  if (words.length === 1) return 1;
  if (isId(key)) return EMPHASES.id;
  if (index.fillers.has(key)) return EMPHASES.filler;
  if (VAGUE_WORDS.has(key)) return EMPHASES.vague;
  if (words.length < SENTENCE_WORDS) return 1;
  if (looksFilledIn(word, position) && (words.length >= MESSAGE_WORDS || !isTopic(own))) return EMPHASES.readersName;
  if (!isFound(own.term)) return EMPHASES.unknown;
  return isTopic(own) ? 1 : EMPHASES.aside;
}

/** `isOpen` says that the query ends in the middle of this word, so the reader may still be typing it. */
export async function readWord(
  index: OpenIndex,
  words: QueryWord[],
  position: number,
  isOpen: boolean,
): Promise<Reading> {
  const word = words[position]!;
  const own = await lookUp(index, word.key);
  // Beside other words, one letter is a type parameter or a flag.
  const isLoneLetter = word.key.length === 1 && words.length > 1;
  const isUnfinished = !isLoneLetter && (isOpen || !isFound(own.term));
  const isKnown = isFound(own.term) || (isUnfinished && own.longer.length > 0);
  const isCorrected = !isKnown && word.segments.length === 1;
  const meanings = isCorrected ? await correctionsOf(index, word.key) : [own].filter(({ term }) => isFound(term));
  // Even a whole name may be the start of a longer one, as `MapValue` is of `MapValueAttribute`.
  const goesOn = (word.parts.length > 1 && !isId(word.key)) || (isUnfinished && !isCorrected);
  const completions = goesOn ? completionsOf(index, meanings[0] ?? own) : [];
  const likeliest = meanings[0]?.term ?? completions[0] ?? own.term;
  const emphasis = emphasisOf(index, words, position, own);
  return { word, position, meanings, isCorrected, completions, emphasis, rarity: rarityOf(index, likeliest) };
}
