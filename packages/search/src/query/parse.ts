import lunr from 'lunr';
import { FIELDS, type Field } from '../shared/format.ts';
import { fold, wordOf, wordsOf, type Word } from '../shared/tokenize.ts';

export const LIMITS = { length: 1000, words: 30, editDistance: 2, boost: 1_000_000 };

/** How a clause with an operator differs from a plain word. */
export interface Operators {
  field?: Field;
  presence?: 'required' | 'prohibited';
  editDistance?: number;
  boost?: number;
  /** Folded, with its `*`s. */
  pattern?: string;
}

export type Clause = Word & { written: string; operators?: Operators };

export interface ParsedQuery {
  clauses: Clause[];
  error?: string;
}

/** The part of lunr that its type declarations leave out. */
interface Parser {
  lexemes: { type: string; str: string }[];
  parse(): { clauses: { fields: Field[]; presence: lunr.Query.presence; boost: number; editDistance?: number }[] };
}
const { QueryParser } = lunr as unknown as { QueryParser: new (text: string, query: lunr.Query) => Parser };

const PRESENCE: Record<number, Operators['presence']> = {
  [lunr.Query.presence.REQUIRED]: 'required',
  [lunr.Query.presence.PROHIBITED]: 'prohibited',
};

function parseSyntax(query: string): Clause[] {
  // lunr would bind the dash of `a - b` to `b`, and take the backslashes out of a path.
  const text = query.replace(/(?<!\S)[+-](?=\s+\S)|\\(?![:^~+-])/g, ' ');
  const parser = new QueryParser(text, new lunr.Query([...FIELDS]));
  const { clauses } = parser.parse();
  // The clauses' own terms are in lower case, which hides where the parts of a name start.
  const terms = parser.lexemes.filter(({ type }) => type === 'TERM').map(({ str }) => str);

  return clauses.flatMap(({ fields, presence, boost, editDistance }, index): Clause[] => {
    const written = terms[index]!;
    if (editDistance && editDistance > LIMITS.editDistance) {
      throw new lunr.QueryParseError(`edit distance must be at most ${LIMITS.editDistance}`, '0', '0');
    }
    const operators: Operators = {
      field: fields.length === 1 ? fields[0] : undefined,
      presence: PRESENCE[presence],
      editDistance,
      boost: boost === 1 ? undefined : Math.min(boost, LIMITS.boost),
    };
    if (written.includes('*')) {
      const pattern = fold(written).replace(/[^\p{L}\p{M}\p{N}.#+*]/gu, '');
      return /[^*]/.test(pattern) ? [{ ...wordOf(pattern), written, operators: { ...operators, pattern } }] : [];
    }
    const isPlain = Object.values(operators).every((value) => value === undefined);
    return wordsOf(written).map((word) => (isPlain ? word : { ...word, operators }));
  });
}

/** Never throws: a query that the syntax rejects is read as plain words, beside the reason. */
export function parseQuery(query: string, fillers: Set<string>): ParsedQuery {
  const text = query.slice(0, LIMITS.length);
  let error = text === query ? undefined : `only the first ${LIMITS.length} characters are searched for`;
  let clauses: Clause[];
  try {
    clauses = parseSyntax(text);
  } catch (thrown) {
    if (!(thrown instanceof lunr.QueryParseError)) throw thrown;
    error ??= thrown.message;
    clauses = wordsOf(text);
  }

  const telling = clauses.filter(({ key, operators }) => operators || !fillers.has(key));
  // In `where clause` or `this`, the filler is the point; in a sentence it only costs a download.
  if (clauses.length > 2 && telling.length > 0) clauses = telling;
  if (clauses.length > LIMITS.words) error ??= `only the first ${LIMITS.words} words are searched for`;
  return { clauses: clauses.slice(0, LIMITS.words), error };
}
