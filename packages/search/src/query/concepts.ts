// Turns the clauses of a query into the things to score: each word, and whatever else speaks for a page.
import { nameKey } from '../shared/format.ts';
import { isId, wordOf, type Word } from '../shared/tokenize.ts';
import { emphases } from './emphasis.ts';
import type { OpenIndex } from './open-index.ts';
import type { Clause, Operators } from './parse.ts';
import { findSynonyms } from './synonyms.ts';
import { lookUp, lookUpHalves, lookUpMistyped, lookUpPattern, lookUpWithin, NOTHING } from './variants.ts';
import type { Lookup, Variant } from './variants.ts';

/** One idea of the query, scored as a single term however many words of the index stand for it. */
export interface Concept extends Pick<Operators, 'field' | 'presence'> {
  variants: Variant[];
  boost: number;
  /** The clauses that a page answers by matching it. None, for a concept that only adds to the score. */
  answers: number[];
}

export interface Interpretation {
  /** The first `clauseCount` are the clauses' own. */
  concepts: Concept[];
  clauseCount: number;
  /** The postings of the exact names in the query. */
  names: string[];
  error?: string;
}

const BOOSTS = { parts: 0.4, joined: 0.6, pair: 0.5, synonym: 0.7 };
/** The last word may be unfinished. Earlier ones complete too, or a space would change the results. */
const COMPLETION = { last: 0.6, earlier: 0.3 };
const MOST_PARTS = 6;
const SHORTEST_NAME_START = 5;

function lookUpExactly(index: OpenIndex, key: string, { pattern, editDistance }: Operators): Promise<Lookup> {
  if (pattern) return lookUpPattern(index, pattern);
  return editDistance === undefined ? lookUp(index, key, 0) : lookUpWithin(index, key, editDistance);
}

async function lookUpClause(index: OpenIndex, clause: Clause, isLast: boolean): Promise<Lookup> {
  if (clause.operators) return lookUpExactly(index, clause.key, clause.operators);
  const found = await lookUp(index, clause.key, isLast ? COMPLETION.last : COMPLETION.earlier);
  return found.variants.length > 0 || clause.segments.length > 1 ? found : lookUpMistyped(index, clause.key);
}

/** The pieces of a dotted or PascalCase name. They take its place if it is nowhere to be found. */
async function pieceConcepts(index: OpenIndex, word: Word, at: number, isLast: boolean, whole: Promise<Lookup>) {
  const isDotted = word.segments.length > 1 && /\p{L}/u.test(word.key);
  const pieces = (isDotted ? word.segments.map((segment) => wordOf(segment).key) : word.parts)
    .filter((piece) => piece !== word.key && piece.length > 1 && !index.fillers.has(piece))
    .slice(-MOST_PARTS);
  // The number of an unknown id would only find unrelated ones.
  if (!isDotted && /\d/.test(word.key)) return [];
  const lookUpPiece = (piece: string): Promise<Lookup> =>
    lookUp(index, piece, isLast && pieces.length > 1 && piece === pieces.at(-1) ? COMPLETION.earlier : 0);
  const [{ variants: known }, ...parts] = await Promise.all([whole, ...pieces.map(lookUpPiece)]);
  const found = known.length + parts.length > 0 ? parts : await lookUpHalves(index, word.key);
  const boost = (isDotted ? 1 : known.length > 0 ? BOOSTS.parts : 2 * BOOSTS.parts) / found.length;
  return found.map(({ variants }): Concept => ({ variants, boost, answers: isDotted ? [at] : [] }));
}

/** Two neighbouring words as one name, such as `deepcloning`, and as a pair in a title, a heading or a keyword. */
async function neighbourConcepts(index: OpenIndex, joined: string, at: number, lookups: Promise<Lookup>[]) {
  const [name, first = NOTHING, second = NOTHING] = await Promise.all([
    lookUp(index, joined, 1),
    ...lookups.slice(at, at + 2),
  ]);
  const [firsts, seconds] = [first, second].map(
    ({ variants }) => new Map(variants.map(({ key, weight }) => [key, weight])),
  );
  const pairs = first.others.flatMap(([key, postings]) => {
    const [one = '', other = ''] = key.split(' ');
    const weight = (firsts!.get(one) ?? 0) * (seconds!.get(other) ?? 0);
    return weight > 0 ? [{ key, postings, weight }] : [];
  });
  return [
    { variants: name.variants, boost: BOOSTS.joined, answers: [at, at + 1] },
    { variants: pairs, boost: BOOSTS.pair, answers: [] },
  ];
}

/** A name counts where it is the whole query, apart from type arguments. An id counts anywhere, as in a pasted message. */
async function findNames(index: OpenIndex, query: string, clauses: Clause[], lookups: Lookup[]): Promise<string[]> {
  const isOneName = !/\s/.test(query.replace(/[<(].*/, '').trim());
  const names = clauses.flatMap(({ key, written, operators }, at) => {
    if (operators) return [];
    const { variants, isCorrected } = lookups[at]!;
    const meant = variants.filter((variant) => !variant.isStandIn).map((variant) => variant.key);
    if (isId(key)) return meant;
    if (!isOneName || at > 0) return [];
    // A half-typed word is taken for its commonest completion, so that the first hit stays when the word is whole.
    const completed = variants[0]?.isStandIn && key.length >= SHORTEST_NAME_START ? [variants[0].key] : [];
    return [key, written, ...(isCorrected ? meant : completed)];
  });
  const keys = [...new Set(names)].map(nameKey);
  const entries = await Promise.all(keys.map((key) => index.entries(index.shardsOf(key), key)));
  return entries.flat().map(([, postings]) => postings);
}

export async function interpret(index: OpenIndex, query: string, clauses: Clause[]): Promise<Interpretation> {
  const isLast = (at: number): boolean => at === clauses.length - 1;
  // Everything starts before anything is awaited, so that all shards come in one round trip.
  const pending = clauses.map((clause, at) => lookUpClause(index, clause, isLast(at)));
  const extras = clauses.map(async (clause, at): Promise<Concept[]> => {
    if (clause.operators) return [];
    const next = clauses[at + 1];
    const found = await Promise.all([
      pieceConcepts(index, clause, at, isLast(at), pending[at]!),
      next && !next.operators ? neighbourConcepts(index, clause.key + next.key, at, pending) : [],
    ]);
    return found.flat();
  });
  const [lookups, more, synonyms] = await Promise.all([
    Promise.all(pending),
    Promise.all(extras),
    findSynonyms(index, clauses),
  ]);

  const boosts = emphases(clauses, lookups, index.fillers);
  const own = clauses.map(({ operators: { field, presence } = {} }, at): Concept => ({
    variants: lookups[at]!.variants,
    boost: boosts[at]!,
    answers: [at],
    field,
    presence,
  }));
  const supporting = more.flatMap((concepts, at) =>
    concepts.map((concept) => ({ ...concept, boost: concept.boost * Math.min(1, boosts[at]!) })),
  );
  const phrases = synonyms.flatMap(({ answers, words }): Concept[] => {
    if (words.length > 1 || answers.length > 1) {
      return words.map((variants) => ({ variants, boost: (BOOSTS.synonym * answers.length) / words.length, answers }));
    }
    // As variants of the word, its synonyms add little to a page that has them all.
    const concept = own[answers[0]!]!;
    const standIns = words
      .flat()
      .map((variant) => ({ ...variant, weight: variant.weight * BOOSTS.synonym, isStandIn: true }));
    concept.variants = [...concept.variants, ...standIns];
    return [];
  });
  const broad = clauses.find((_, at) => lookups[at]!.isCut);
  return {
    concepts: [...own, ...[...supporting, ...phrases].filter(({ variants }) => variants.length > 0)],
    clauseCount: clauses.length,
    names: await findNames(index, query, clauses, lookups),
    error: broad && `too many words match '${broad.written}', so only some are searched for`,
  };
}
