import type { z } from 'zod';
import type { Problem } from '../../../shared/types/problem.ts';
import { nearest } from '../../util/nearest.ts';

type Issue = z.core.$ZodIssue;
type Fault = Pick<Problem, 'message' | 'remedy' | 'key'>;

export type Validated<T> = { value: T; problems?: undefined } | { value?: undefined; problems: Problem[] };

const UNITS: Record<string, string> = { string: 'character', array: 'item' };

function boundMessage(origin: string, relation: string, bound: number | bigint): string {
  const unit = UNITS[origin];
  if (!unit) return `It must be ${relation} ${bound}.`;
  if (relation === 'at least' && bound === 1) return 'It cannot be empty.';
  return `It must have ${relation} ${bound} ${unit}${bound === 1 ? '' : 's'}.`;
}

/** Plain words for the faults that a schema has no message for. */
function defaultMessage(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      // The message passes the allowed keys on, since a finished issue no longer knows its schema.
      const { shape, keyType } = issue.inst as { shape?: object; keyType?: { options?: string[] } };
      return (shape ? Object.keys(shape) : (keyType?.options ?? [])).join(', ');
    }
    case 'too_small':
      return boundMessage(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'too_big':
      return boundMessage(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'invalid_format':
      return issue.format === 'regex' ? `It must match ${issue.pattern}.` : `It is not a valid ${issue.format}.`;
    default:
      return undefined;
  }
}

const keyPath = (name: string, path: PropertyKey[]): string =>
  path.reduce<string>((text, key) => {
    if (typeof key === 'number') return `${text}[${key}]`;
    return text ? `${text}.${String(key)}` : String(key);
  }, name) || 'The value';

const isWrongKind = (issue: Issue): boolean =>
  (issue.code === 'invalid_type' || issue.code === 'invalid_value') && issue.path.length === 0;

/** The kinds of value for which zod has a word of its own. */
const KINDS: Record<string, string> = { nonoptional: 'value', record: 'object', int: 'whole number', tuple: 'array' };

function expectation(issue: Issue): string {
  if (issue.code === 'invalid_type') {
    const kind = KINDS[issue.expected] ?? issue.expected;
    return `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;
  }
  return issue.code === 'invalid_value' ? issue.values.map((value) => JSON.stringify(value)).join(' or ') : '';
}

function wrongValue(where: string, input: unknown, expected: string): Fault {
  if (input === undefined) return { message: `${where} is missing.`, remedy: `Set it to ${expected}.` };
  const shown = typeof input === 'function' ? 'a function' : JSON.stringify(input)?.slice(0, 60);
  return { message: `${where} cannot be ${shown}.`, remedy: `Make it ${expected}.` };
}

function describe(issue: Issue, name: string, parents: PropertyKey[] = []): Fault[] {
  const path = [...parents, ...issue.path];
  const key = path as Problem['key'];
  return wordIssue(issue, name, path).map((fault) => ({ key, ...fault }));
}

function wordIssue(issue: Issue, name: string, path: PropertyKey[]): Fault[] {
  const where = keyPath(name, path);
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => {
        const match = nearest(key, issue.message.split(', '));
        const remedy = match ? `Did you mean "${match}"?` : `Remove it. The known keys are: ${issue.message}.`;
        const own = [...path, key];
        return { message: `${keyPath(name, own)} is not a known key.`, remedy, key: own as Problem['key'] };
      });
    case 'invalid_type':
    case 'invalid_value':
      return [wrongValue(where, issue.input, expectation(issue))];
    case 'invalid_union': {
      // The author meant the alternative of the right kind that has the fewest faults.
      const [meant] = issue.errors.filter((issues) => !issues.some(isWrongKind)).sort((a, b) => a.length - b.length);
      if (meant) return meant.flatMap((inner) => describe(inner, name, path));
      const expected = [...new Set(issue.errors.flat().filter(isWrongKind).map(expectation))].join(' or ');
      if (expected) return [wrongValue(where, issue.input, expected)];
    }
  }
  return [{ message: `${where}: ${issue.message}` }];
}

/** Checks `input` against a zod schema, and words every fault with its key path, which starts with `name`. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  { name = '', ...place }: { name?: string } & Pick<Problem, 'file' | 'line'> = {},
): Validated<z.output<Schema>> {
  const result = schema.safeParse(input, { error: defaultMessage, reportInput: true });
  if (result.success) return { value: result.data };
  const faults = result.error.issues.flatMap((issue) => describe(issue, name));
  return { problems: faults.map((fault) => ({ severity: 'error', ...fault, ...place })) };
}
