import { fieldOf, FIELDS } from '../shared/format.ts';
import { unpackNumbers } from '../shared/numbers.ts';
import { isId } from '../shared/tokenize.ts';
import type { Clause } from './parse.ts';
import type { Lookup, Variant } from './variants.ts';

const ID = 3;
const FILLER = 0.3;
const READERS_NAME = 0.25;
/** Not counting fillers. */
const SENTENCE_WORDS = 4;

const isTopic = ({ postings, isStandIn }: Variant): boolean =>
  !isStandIn &&
  unpackNumbers(postings).some((slot, at) => at % 3 === 1 && !['content', 'code'].includes(FIELDS[fieldOf(slot)]!));

/**
 * A pasted message names the reader's own types, such as `Order` or `CarDto`, and would find every example that
 * happens to use them too. Such a word has a capital, and is neither a name that the site knows nor one of its topics.
 */
function isReadersName({ written, parts }: Clause, isFirst: boolean, { variants, isCorrected }: Lookup): boolean {
  if (parts.length > 1)
    return /\p{Lu}/u.test(written) && (isCorrected || variants.length === 0) && !variants.some(isTopic);
  return !isFirst && /^\p{Lu}/u.test(written) && !variants.some(isTopic);
}

/** How much each clause counts. */
export const emphases = (clauses: Clause[], lookups: Lookup[], fillers: Set<string>): number[] =>
  clauses.map((clause, at) => {
    if (clause.operators) return clause.operators.boost ?? 1;
    if (clauses.length === 1) return 1;
    if (isId(clause.key)) return ID;
    if (fillers.has(clause.key)) return FILLER;
    return clauses.length >= SENTENCE_WORDS && isReadersName(clause, at === 0, lookups[at]!) ? READERS_NAME : 1;
  });
