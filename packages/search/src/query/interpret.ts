import { flagKey, sectionOf } from '../shared/format.ts';
import { flagsOf } from '../shared/tokenize.ts';
import { lookUpKeys, type Term } from './look-up.ts';
import { OPTIONAL } from './lunr.ts';
import { findNames } from './names.ts';
import type { OpenIndex } from './open-index.ts';
import { LIMITS, parseQuery, type Phrase } from './parse.ts';
import { runsOf } from './quotation.ts';
import { readWord, type Reading } from './read-word.ts';
import { clauseWithOperator, plainClauses, type Clause } from './rewrite.ts';

export interface Interpretation {
  clauses: Clause[];
  /** The words that a page should all answer. None where the reader steers the scores with operators. */
  expected: Reading[];
  /** The section that each exact name leads to, by page. */
  named: Map<number, number>;
  phrases: Phrase[];
  /** See `runsOf`. */
  runs: RegExp[];
  error?: string;
}

/** Flags mostly stand in code, which counts for little. */
const FLAG_BOOST = 6;

/** The flags that the site has too. One of several letters may be an exclusion, so it must follow the same word there. */
function findFlags(index: OpenIndex, text: string): Promise<Term[]> {
  const keys = flagsOf(text).flatMap(({ flag, previous }) => {
    const isOneLetter = flag.length === 2;
    return isOneLetter ? [flagKey(flag), flagKey(flag, previous)] : [flagKey(flag, previous)];
  });
  return lookUpKeys(index, keys.slice(0, LIMITS.words));
}

const clauseOf = (term: Term, boost: number): Clause => ({ term: term.text, terms: [term], boost, answers: [] });

/** Works out what a query asks for, and loads the shards that it needs. */
export async function interpret(index: OpenIndex, query: string): Promise<Interpretation> {
  const text = query.slice(0, LIMITS.length);
  const flags = await findFlags(index, text);
  const { words, phrases, error } = parseQuery(query, index.fillers, flags.length > 0);

  const pendingReadings = words.flatMap((word, position) => {
    const isOpen = position === words.length - 1 && text.endsWith(word.written);
    return word.clause ? [] : readWord(index, words, position, isOpen);
  });
  const pendingClauses = words.flatMap(({ clause }) => (clause ? clauseWithOperator(index, clause) : []));
  const [readings, withOperators] = await Promise.all([Promise.all(pendingReadings), Promise.all(pendingClauses)]);
  const [plain, names] = await Promise.all([plainClauses(index, words, readings), findNames(index, text, readings)]);

  const clauses = [...withOperators, ...plain, ...names.map((name) => clauseOf(name, 1))];
  if (withOperators.length === 0) clauses.push(...flags.map((flag) => clauseOf(flag, FLAG_BOOST)));
  const cut = withOperators.find(({ isCut }) => isCut);
  return {
    clauses,
    expected: withOperators.some(({ presence }) => presence === OPTIONAL) ? [] : readings,
    named: new Map(names.flatMap(({ postings }) => postings).map(({ page, slot }) => [page, sectionOf(slot)])),
    phrases,
    runs: withOperators.length > 0 ? [] : runsOf(text, index.fillers),
    error: error ?? (cut && `too many words match '${cut.term}', so only some are searched for`),
  };
}
