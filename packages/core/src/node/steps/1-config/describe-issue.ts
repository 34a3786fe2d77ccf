// zod's own messages are written for programmers, so every kind of issue gets plain words here.
import type { z } from 'zod';
import type { Problem } from '../../../shared/types/problem.ts';
import { nearest } from '../../util/nearest.ts';

type Issue = z.core.$ZodIssue;
type Fault = Pick<Problem, 'message' | 'remedy' | 'key'>;
type Key = NonNullable<Problem['key']>;

const MAX_SHOWN_LENGTH = 60;

/** What a bound counts, by the kind of value that it applies to. */
const UNITS: Record<string, string> = { string: 'character', array: 'item' };

/** The kinds of value whose name in zod cannot simply follow "a" or "an". */
const KINDS: Record<string, string> = {
  nonoptional: 'a value',
  record: 'an object',
  int: 'a whole number',
  tuple: 'an array',
  null: 'null',
  RegExp: 'a regular expression',
};

const listValues = (values: readonly unknown[]): string => values.map((value) => JSON.stringify(value)).join(' or ');

function boundMessage(kind: string, relation: string, bound: number | bigint): string {
  const unit = UNITS[kind];
  if (!unit) return `It must be ${relation} ${bound}.`;
  if (relation === 'at least' && bound === 1) return 'It cannot be empty.';
  return `It must have ${relation} ${bound} ${unit}${bound === 1 ? '' : 's'}.`;
}

/** zod calls this for an issue that the schema has no message for, and keeps the result as the issue's `message`. */
export function defaultMessage(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys': {
      // The message passes the allowed keys on, since a finished issue no longer knows its schema.
      const { shape, keyType } = issue.inst as { shape?: object; keyType?: { options?: string[] } };
      const allowed = shape ? Object.keys(shape) : (keyType?.options ?? []);
      return allowed.join(', ');
    }
    case 'too_small':
      return boundMessage(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'too_big':
      return boundMessage(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'not_multiple_of':
      return `It must be a multiple of ${issue.divisor}.`;
    case 'invalid_format':
      return issue.format === 'regex' ? `It must match ${issue.pattern}.` : `It is not a valid ${issue.format}.`;
    case 'invalid_union': {
      // A union that one key tells apart lists the values of that key.
      const values = Array.isArray(issue.options) ? issue.options.filter((value) => value !== undefined) : [];
      return values.length > 0 ? `It must be ${listValues(values)}.` : 'This value is not allowed.';
    }
    default:
      return 'This value is not allowed.';
  }
}

/** The keys as the author would write them in code, such as `redirects[0].to`. */
function keyPath(name: string, key: Key): string {
  let text = name;
  for (const part of key) {
    if (typeof part === 'number') text += `[${part}]`;
    else text += text ? `.${part}` : part;
  }
  return text || 'The value';
}

function showValue(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  // JSON would show NaN as null, and a pattern as {}.
  if (typeof value === 'number' || value instanceof RegExp) return String(value);
  try {
    return JSON.stringify(value).slice(0, MAX_SHOWN_LENGTH);
  } catch {
    return `this ${typeof value}`;
  }
}

/** What a value should have been, where it is of the wrong kind altogether. */
function expectation(issue: Issue): string | undefined {
  if (issue.code === 'invalid_value') return listValues(issue.values);
  if (issue.code !== 'invalid_type') return undefined;
  const article = /^[aeiou]/.test(issue.expected) ? 'an' : 'a';
  return KINDS[issue.expected] ?? `${article} ${issue.expected}`;
}

function wrongKind(name: string, key: Key, input: unknown, expected: string): Fault {
  const where = keyPath(name, key);
  if (input === undefined) return { key, message: `${where} is missing.`, remedy: `Set it to ${expected}.` };
  return { key, message: `${where} cannot be ${showValue(input)}.`, remedy: `Make it ${expected}.` };
}

function unknownKey(name: string, key: Key, allowed: string): Fault {
  const match = nearest(String(key.at(-1)), allowed.split(', '));
  const remedy = match ? `Did you mean "${match}"?` : `Remove it. The known keys are: ${allowed}.`;
  return { key, message: `${keyPath(name, key)} is not a known key.`, remedy };
}

function describeUnion(name: string, key: Key, input: unknown, alternatives: Issue[][]): Fault[] {
  const rejectsKind = (issue: Issue) => issue.path.length === 0 && expectation(issue) !== undefined;
  // The author meant the alternative of the right kind that has the fewest faults.
  const ofRightKind = alternatives.filter((issues) => !issues.some(rejectsKind));
  const [meant] = ofRightKind.sort((a, b) => a.length - b.length);
  if (meant) return meant.flatMap((issue) => describeIssue(issue, name, key));
  const kinds = new Set(alternatives.flat().filter(rejectsKind).map(expectation));
  return [wrongKind(name, key, input, [...kinds].join(' or '))];
}

/** `name` is what the author calls the whole value, and `parent` leads from there to the start of the issue's path. */
export function describeIssue(issue: Issue, name: string, parent: Key = []): Fault[] {
  const key = [...parent, ...(issue.path as Key)];
  const expected = expectation(issue);
  if (expected !== undefined) return [wrongKind(name, key, issue.input, expected)];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((own) => unknownKey(name, [...key, own], issue.message));
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => describeIssue(inner, name, key));
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    return describeUnion(name, key, issue.input, issue.errors);
  }
  return [{ key, message: `${keyPath(name, key)}: ${issue.message}` }];
}
