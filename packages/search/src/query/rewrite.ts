// Rewrites the words of a query as the clauses that lunr runs: each word, and whatever else speaks for a page.
import { pairKey, phraseKey } from '../shared/format.ts';
import { sum } from '../shared/sum.ts';
import { keysOf } from '../shared/tokenize.ts';
import { halvesOf } from './guess.ts';
import { isFound, lookUp, lookUpPattern, rarityOf, termOfKey, type Term } from './look-up.ts';
import type { LunrClause } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';
import { formsOf, type Reading } from './read-word.ts';
import { synonymsOf } from './synonyms.ts';

export interface Clause extends LunrClause {
  /** What lunr's index must hold for it. */
  terms: Term[];
  /** The plain words of the query that a page answers by matching it. None, if it only adds to the score. */
  answers: Reading[];
  /** The clause expands the query: it matches other words than were typed, such as a synonym. */
  isExpansion?: boolean;
  /** More words match than are searched for. */
  isCut?: boolean;
}

/** What each kind of clause counts, as a share of the words that it stands for. */
const SHARES = {
  correction: 0.8,
  completion: 0.9,
  /** A completion of a word that the site has as it is. */
  longerWord: 0.2,
  synonym: 0.75,
  joined: 0.6,
  partsOfKnownName: 0.2,
  partsOfUnknownName: 0.8,
  pair: 0.6,
  phrase: 0.6,
};
const MOST_PARTS = 6;
/** It matches `System.Linq`, but neither `4.2` nor `.NET`. */
const DOT_BESIDE_LETTER = /\p{L}\.|.\.\p{L}/u;

/** A word with an operator is stemmed, but never completed or corrected. */
export async function clauseWithOperator(index: OpenIndex, clause: LunrClause): Promise<Clause> {
  if (clause.editDistance || clause.term.includes('*')) {
    return { ...clause, ...(await lookUpPattern(index, clause)), answers: [] };
  }
  return { ...clause, terms: [(await lookUp(index, clause.term)).term], answers: [] };
}

/** A rare term would outweigh the words that it stands for, so it gets at most `share` of what they are worth. */
function expansion(index: OpenIndex, term: Term, share: number, readings: Reading[]): Clause {
  const worth = sum(readings.map(({ emphasis, rarity }) => emphasis * Math.min(1, rarity / rarityOf(index, term))));
  return { term: term.text, terms: [term], boost: share * worth, answers: readings, isExpansion: true };
}

function ownClauses(index: OpenIndex, reading: Reading): Clause[] {
  const { meanings, completions, isCorrected } = reading;
  // Of several guesses, the commoner ones are likelier to be meant.
  const likelihood = (term: Term, first: Term): number => Math.sqrt(term.postings.length / first.postings.length);
  const own = meanings.map(({ term }) => {
    const share = isCorrected ? SHARES.correction * likelihood(term, meanings[0]!.term) : 1;
    return { ...expansion(index, term, share, [reading]), isExpansion: false };
  });
  const boost = own.length > 0 ? SHARES.longerWord : SHARES.completion;
  const longer = completions.map((term) =>
    expansion(index, term, boost * likelihood(term, completions[0]!), [reading]),
  );
  return [...own, ...longer];
}

/** The pieces of a dotted or PascalCase name, or of two words typed as one. They take its place if the site lacks it. */
async function pieceClauses(index: OpenIndex, reading: Reading): Promise<Clause[]> {
  const { word, meanings, completions } = reading;
  const isDotted = DOT_BESIDE_LETTER.test(word.key);
  // The number of an unknown id would only find unrelated ones.
  if (!isDotted && /\d/.test(word.key)) return [];
  const isKnown = meanings.length + completions.length > 0;
  const pieces = (isDotted ? keysOf(word.written.replaceAll('.', ' ')) : word.parts)
    .filter((piece) => piece !== word.key && piece.length > 1 && !index.fillers.has(piece))
    .slice(-MOST_PARTS);
  const lookups = await Promise.all(pieces.map((piece) => lookUp(index, piece)));
  const terms = isKnown || pieces.length > 0 ? lookups.map(({ term }) => term) : await halvesOf(index, word.key);
  const share = (isKnown && !isDotted ? SHARES.partsOfKnownName : SHARES.partsOfUnknownName) / terms.length;
  return terms.map((term) => ({ ...expansion(index, term, share, [reading]), answers: isDotted ? [reading] : [] }));
}

/** Two neighbouring words as one name, such as `deepcloning`. */
async function joinedClauses(index: OpenIndex, pair: Reading[]): Promise<Clause[]> {
  const { term, longer } = await lookUp(index, pair.map(({ word }) => word.key).join(''));
  const names = [term, ...longer.slice(0, MOST_PARTS).map(termOfKey)].filter(isFound);
  return names.map((name) => expansion(index, name, SHARES.joined / names.length, pair));
}

/** The titles, headings and keywords that consist of words of the query, or have two of them side by side. */
function phraseClauses(index: OpenIndex, readings: Reading[]): Clause[] {
  const readingOf = new Map(readings.flatMap((reading) => formsOf(reading).map((key) => [key, reading])));
  const entries = new Map(readings.flatMap(({ meanings }) => meanings.flatMap(({ phrases }) => phrases)));
  return [...entries].flatMap(([key, postings]) => {
    const words = key.split(' ').filter((word) => readingOf.has(word));
    const matched = words.map((word) => readingOf.get(word)!);
    const areNeighbours = readings[readings.indexOf(matched[0]!) + 1] === matched[1];
    const isPair = areNeighbours && key === pairKey(words[0]!, words[1]!);
    if (!isPair && key !== phraseKey(words)) return [];
    const share = isPair ? SHARES.pair : (SHARES.phrase * words.length) / readings.length;
    return { ...expansion(index, termOfKey([key, postings]), share, matched), answers: [] };
  });
}

async function synonymClauses(index: OpenIndex, readings: Reading[]): Promise<Clause[]> {
  const clauses = synonymsOf(index, readings).flatMap(({ keys, replaced }) =>
    keys.map(async (key) => expansion(index, (await lookUp(index, key)).term, SHARES.synonym / keys.length, replaced)),
  );
  return Promise.all(clauses);
}

export async function plainClauses(index: OpenIndex, readings: Reading[]): Promise<Clause[]> {
  const neighbours = readings.slice(1).map((second, at) => [readings[at]!, second]);
  const clauses = await Promise.all([
    ...readings.map((reading) => ownClauses(index, reading)),
    ...readings.map((reading) => pieceClauses(index, reading)),
    ...neighbours.map((pair) => joinedClauses(index, pair)),
    phraseClauses(index, readings),
    synonymClauses(index, readings),
  ]);
  return clauses.flat().filter(({ terms }) => terms.some(isFound));
}
