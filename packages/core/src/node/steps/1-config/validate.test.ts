import { expect, it } from 'vitest';
import { z } from 'zod';
import { validate } from './validate.ts';

it.each([
  [z.string().min(1), '', 'a: It cannot be empty.'],
  [z.array(z.string()).max(1), ['x', 'y'], 'a: It must have at most 1 item.'],
  [z.number().positive(), 0, 'a: It must be more than 0.'],
  [z.int(), 1.5, 'a cannot be 1.5. Make it a whole number.'],
  [z.record(z.string(), z.string()), 1, 'a cannot be 1. Make it an object.'],
  [z.object({ items: z.unknown() }), {}, 'a.items is missing. Set it to a value.'],
  [z.partialRecord(z.enum(['title']), z.string()), { titel: '' }, 'a.titel is not a known key. Did you mean "title"?'],
  [z.custom(() => false), 1, 'a: This value is not allowed.'],
  [z.record(z.string().regex(/^x/, 'Start it with x.'), z.string()), { y: '' }, 'a.y: Start it with x.'],
  [z.discriminatedUnion('type', [z.object({ type: z.literal('x') })]), { type: 'y' }, 'a.type: It must be "x".'],
  [z.union([z.instanceof(RegExp), z.null()]), NaN, 'a cannot be NaN. Make it a regular expression or null.'],
  [z.string(), 1n, 'a cannot be this bigint. Make it a string.'],
])('words a fault plainly: %#', (schema, input, expected) => {
  const { problems } = validate(schema, input, { name: 'a' });
  expect(problems.map(({ message, remedy }) => [message, remedy].join(' ').trim())).toEqual([expected]);
});
