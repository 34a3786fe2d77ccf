// lunr, with the parts that its type declarations leave out or get wrong.
import lunr from 'lunr';
import type { Field } from '../shared/format.ts';

export interface Pattern {
  /** It may have wildcards. */
  term: string;
  editDistance?: number;
}

export interface LunrClause extends Pattern {
  boost: number;
  fields?: Field[];
  presence?: lunr.Query.presence;
}

export interface Builder extends lunr.Builder {
  invertedIndex: Record<string, Record<string, object>>;
  /** By `field/ref`. */
  fieldLengths: Record<string, number>;
  averageFieldLength: Record<Field, number>;
  calculateAverageFieldLengths(): void;
}

type Parser = { lexemes: { type: string; str: string }[]; parse(): { clauses: Required<LunrClause>[] } };

interface Undeclared {
  Builder: new () => Builder;
  QueryParser: new (text: string, query: lunr.Query) => Parser;
  TokenSet: {
    _nextId: number;
    fromArray(sortedWords: string[]): lunr.TokenSet;
    fromClause(clause: Pattern): lunr.TokenSet;
  };
}

export const { Builder, QueryParser, TokenSet } = lunr as unknown as Undeclared;
export const { Query, QueryParseError } = lunr;
export const { OPTIONAL, REQUIRED, PROHIBITED } = lunr.Query.presence;

// lunr names a node of a token set by its letters and ids run together. With digits among the letters, two nodes can
// get one name, and words then appear and vanish. Ids of equal length keep the names apart.
TokenSet._nextId += 100_000_000;
