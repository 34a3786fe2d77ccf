import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createDialect } from './dialect.ts';
import { parseSkeleton } from './parse.ts';
import { parseWithRemark } from './remark.ts';
import { skeletonOf } from './skeleton.ts';

const RUNS = Number(process.env.RUNS ?? 1500);

const joined = (part, glue, maxLength) => fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(glue));
const mostly = (usual, rare, weight) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

const oneOf = (...lists) => fc.constantFrom(...lists.flat());
const plain = oneOf(
  ['word', 'Two words.', 'snake_case', 'é 字', '`a * b`', '`<T>`', '[label](../a.md#b)', '[`x` *y*](https://a.b)'],
  ['*one*', '**two**:', '_three_', '(__four__)', '**`a` [b](c)**', 'a & b', '1', '!', '-', '>', '"'],
);
const odd = oneOf(
  '* ** *** _ __ ` `` [ ] ( ) ](x) [x] [^a] [] <b> </b> <!-- --> <T { } ~ ~~ | \\ &amp; www.a.b'.split(' '),
  'http://a.b a@b.c # : :- = 1. 2) + import export 😀 \u00A0 \u2028 \t'.split(' '),
  [' ', '  ', '\n', '` a `', '[a](b "c")', '[a]: x', '[^a]: x', '[ ] '],
);
const token = fc.tuple(mostly(plain, odd, 9), mostly(fc.constant(' '), fc.constant(''), 3)).map((two) => two.join(''));
const line = joined(token, '', 3).map((text) => text.replace(/ $/, ''));
const prefixed = (...starts) => fc.tuple(fc.constantFrom(...starts), line).map((two) => two.join(''));
const row = (cells) => fc.array(line, { minLength: cells, maxLength: cells }).map((all) => `| ${all.join(' |')}|`);

const block = fc.oneof(
  joined(line, '\n', 2),
  line,
  prefixed('# ', '### ', '####### ', '#', '> ', '  ', '1. ', ':::tip '),
  joined(prefixed('- '), '\n', 3),
  joined(prefixed('- ', '* ', '  - ', '-  '), '\n', 2),
  fc
    .tuple(row(2), fc.constantFrom('|-|-|', '| :-: | --: |', '|:-|-|', '|-|', '-|-'), mostly(row(2), row(3), 4))
    .map((rows) => rows.join('\n')),
  fc
    .tuple(
      fc.constantFrom('```', '```cs', '```cs title="a b"', '``` cs ', '````', '~~~', '~~~a`', ' ```', '```a&amp;'),
      fc.constantFrom('\n', '\n\n', '\na\n', '\n\n\t# a\n\nb\n\n', '\n```\n', '\n-->\n'),
      fc.constantFrom('```', '```', '````', '~~~', '  ``` ', '```~', ''),
    )
    .map((parts) => parts.join('')),
  fc.constantFrom(':::tip', ':::', '::::', '***', '---', '===', '<!--', '-->', '<style>', '</style>', '[a]: x', '-'),
);
const gap = fc.constantFrom('\n\n', '\n\n', '\n\n', '\n\n', '\n', '\n', '\n\n\n', '\n \n', '');
const document = joined(
  fc.tuple(block, gap).map((two) => two.join('')),
  '',
  5,
);

it(
  'gives the tree that remark-parse gives, positions included, or says that it cannot',
  async () => {
    const seen = { whole: 0, inPart: 0 };
    await fc.assert(
      fc.asyncProperty(document, fc.boolean(), async (source, isStrict) => {
        // The task list extension misplaces the text after a box that ends its line.
        fc.pre(!/\[[x ]\]\s*\n/.test(source));
        const dialect = createDialect(source, isStrict, []);
        const expected = await parseWithRemark(source, dialect, {}).catch((error) => error);
        const tree = await parseSkeleton(source, dialect, {});
        if (!tree) return;
        const skeleton = skeletonOf(source, false);
        if (skeleton.text !== source) seen[skeleton.tree ? 'whole' : 'inPart']++;
        expect(tree).toEqual(expected);
      }),
      { seed: 3, numRuns: RUNS },
    );
    expect(seen.whole).toBeGreaterThan(RUNS / 20);
    expect(seen.inPart).toBeGreaterThan(RUNS / 5);
  },
  20 * RUNS,
);

it.each([
  '## A `heading`',
  'Two\nlines with **bold** and [a link](./a.md).',
  '- one\n- two',
  '| a | b |\n|---|--:|\n| c | d |',
  '```cs title="A.cs"\nint a;\n```',
  ':::tip\nText\n:::',
])('reads %j by itself', (source) => {
  expect(skeletonOf(source, false).tree).toBeDefined();
});

it('reads a title with a Unicode line separator to the end of its line', async () => {
  const source = ':::tip a\u2028b\n';
  const tree = await parseSkeleton(source, createDialect(source, false, []), {});
  expect(tree.children).toMatchObject([{ name: 'tip', children: [{ value: 'a\u2028b' }] }]);
});

it('leaves prose to a plugin that has a syntax of its own', () => {
  expect(skeletonOf('Area: $x$\n\n```\ncode\n```\n', true).text).toBe('Area: $x$\n\n***\n');
});
