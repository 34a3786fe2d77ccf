import type { z } from 'zod';
import type { Problem } from '../../../shared/types/problem.ts';
import { defaultMessage, describeIssue } from './describe-issue.ts';

export type Validated<T> = { value: T; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** Checks `input` against a zod schema, and words every fault with its key path, which starts with `name`. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  { name = '', ...location }: { name?: string } & Pick<Problem, 'file' | 'line'> = {},
): Validated<z.output<Schema>> {
  const result = schema.safeParse(input, { error: defaultMessage, reportInput: true });
  if (result.success) return { value: result.data };
  const faults = result.error.issues.flatMap((issue) => describeIssue(issue, name));
  return { problems: faults.map((fault) => ({ severity: 'error', ...fault, ...location })) };
}
