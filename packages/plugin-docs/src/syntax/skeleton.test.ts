import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, it } from 'vitest';
import { createDialect } from './dialect.ts';
import { hasMdx, syntaxFor } from './extensions.ts';
import { hollowProse } from './hollow-prose.ts';

async function parse(text) {
  const syntax = await syntaxFor(text, createDialect(text, false, []));
  return fromMarkdown(text, { extensions: syntax.map(([one]) => one), mdastExtensions: syntax.map(([, one]) => one) });
}

const words = fc.constantFrom('one two, three four five six', ' and so on. Then more of it ', 'a b c d e');
const marks = fc.constantFrom(
  ...'* ** _ ` [ ] ](x) " <b > </b> ~~ | \\ &amp; www.a.b a@b.c ![ é'.split(' '),
  ' ',
  '\n',
  '\n\n',
  '\n> ',
  '\n- ',
  '\n\t',
  '\n# ',
  '\n```\n',
  '\n|-|-|\n',
  '\n:::tip ',
  '](x "',
  '")',
  '\n[a b c d e]: x\n',
);

it('gives the tree of the whole text, positions included, or says that it cannot', async () => {
  let shortened = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(words, marks), { maxLength: 16, size: 'max' }), async (parts) => {
      const source = parts.join('');
      const hollow = hollowProse(source);
      if (hasMdx(source, createDialect(source, false, []))) return;
      const tree = await parse(hollow.text);
      if (!hollow.refill(tree)) return;
      if (hollow.text !== source) shortened++;
      expect(tree).toEqual(await parse(source));
    }),
    { seed: 3, numRuns: 1000 },
  );
  expect(shortened).toBeGreaterThan(500);
});
