import type { z } from 'zod';
import type { Problem } from '../types/problem.ts';
import { nearest } from '../util/nearest.ts';

type Issue = z.core.$ZodIssue;
type Fault = Pick<Problem, 'message' | 'remedy' | 'key'>;

export type Validated<T> = { value: T; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** Passes the allowed keys on in the message, since a finished issue no longer knows its schema. */
function listAllowedKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  return Object.keys((issue.inst as z.ZodObject).shape).join(', ');
}

const keyPath = (name: string, path: PropertyKey[]): string =>
  path.reduce<string>((text, key) => {
    if (typeof key === 'number') return `${text}[${key}]`;
    return text ? `${text}.${String(key)}` : String(key);
  }, name) || 'The value';

const isWrongKind = (issue: Issue): boolean =>
  (issue.code === 'invalid_type' || issue.code === 'invalid_value') && issue.path.length === 0;

function expectation(issue: Issue): string {
  if (issue.code === 'invalid_type') return `${/^[aeiou]/.test(issue.expected) ? 'an' : 'a'} ${issue.expected}`;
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
  const result = schema.safeParse(input, { error: listAllowedKeys, reportInput: true });
  if (result.success) return { value: result.data };
  const faults = result.error.issues.flatMap((issue) => describe(issue, name));
  return { problems: faults.map((fault) => ({ severity: 'error', ...fault, ...place })) };
}
