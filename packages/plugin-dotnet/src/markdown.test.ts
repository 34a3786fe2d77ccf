import { expect, it } from 'vitest';
import { firstSentence, splitLead, table } from './markdown.ts';

it.each([
  ['One.\nTwo.', 'One.'],
  ['Use a unit, e.g. Points. More.', 'Use a unit, e.g. Points.'],
  ['See `A. B` and [C. D](./e.md). **F. G** too.', 'See `A. B` and [C. D](./e.md).'],
  ['**Stop. Think.** Then go. More.', '**Stop. Think.** Then go.'],
  ['Version 1.2 of it', 'Version 1.2 of it'],
])('takes the first sentence of %j', (text, sentence) => expect(firstSentence(text)).toBe(sentence));

it('takes only a paragraph as the lead', () => {
  expect(splitLead('One\nof:\n- a\n\nMore.')).toEqual({ lead: 'One\nof:', rest: '- a\n\nMore.' });
  expect(splitLead('```\na\n\nb\n```').lead).toBe('');
});

it('keeps a bar within its cell', () => {
  expect(table(['A'], [['`a | b` \\| c']])).toBe('| A |\n| --- |\n| `a \\| b` \\| c |');
});
