import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { openSite } from '../../test/support.ts';
import { parseWithSatteri } from './satteri.ts';

vi.mock('./satteri.ts', { spy: true });

const RUNS = Number(process.env.RUNS ?? 300);

const joined = (part, glue, maxLength) => fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(glue));
const mostly = (usual, rare, weight) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });
const oneOf = (...lists) => fc.constantFrom(...lists.flat());
const concat = (...parts) => fc.tuple(...parts).map((all) => all.join(''));

const usual = oneOf(
  [
    'word',
    'Two words.',
    'snake_case',
    'é 字 😀',
    '`a * b`',
    '`<T> {a}`',
    '[label](../a.md#b)',
    '[`x` *y*](https://a.b)',
  ],
  ['*one*', '**two**:', '_three_', '~~four~~', 'a & b', '&amp;', '\\<', '<b>a</b>', '<br />', '<Tabs a="b" c={1} />'],
  ["{'a'}", '{/* a */}', 'https://a.b/c', '![a](https://a.b/c.png "d")', '[a]', '[^a]', ':tada:'],
);
const odd = oneOf(
  '* ** _ __ ` `` [ ] ( ) ](x) [x] <b> </b> <br> <!-- --> <T> **List<T>** { } {id} {#a} ~ | \\ www.a.b'.split(' '),
  '<https://a.b> a@b.c # : ::: = 1. + import export <5 <> </> <B>a</B> <div>a</div> **注意：**字'.split(' '),
  [' ', '  ', '\n', '\t', '\u00A0', '[a](<b c>)', '<a href=b>c</a>', '<img src="//a.b"></img>', '{props.a}'],
);
const line = joined(concat(mostly(usual, odd, 9), mostly(fc.constant(' '), fc.constant(''), 3)), '', 3);
const prefixed = (...starts) => concat(oneOf(starts), line);
const row = concat(prefixed('| '), prefixed(' | ', '|'), oneOf(' |', '|', ''));

const leaf = fc.oneof(
  joined(line, '\n', 2),
  prefixed('# ', '### ', '> ', '    ', '1. ', ':::tip ', '- [x] ', '[^a]: '),
  joined(prefixed('- ', '- ', '* ', '  - '), '\n', 3),
  concat(row, oneOf('\n|-|-|\n', '\n| :-: | --: |\n'), row),
  concat(
    oneOf('```', '```cs title="a"', '~~~', '  ```'),
    oneOf('\n', '\n:::tip\n<T> {a}\n', '\n\t# a\n'),
    oneOf('```'),
  ),
  oneOf(':::tip[a]{.b}', ':::', '---', '<!-- a -->', '<pre>a</pre>', '[a]: x', 'export const a = { b: 1 };'),
);
const gap = oneOf('\n\n', '\n\n', '\n\n', '\n', '\n \n');
const wrapped = (open, close) => concat(fc.constant(open), gap, leaf, gap, fc.constant(close));
const block = mostly(leaf, fc.oneof(wrapped('<div>', '</div>'), wrapped(':::note', ':::')), 3);
const document = joined(concat(block, gap), '', 4);

const examples = [
  'https://a.b/c\\<',
  '| a | b |\n|-|-|\n| https://a.b/c|d |',
  '<details>\n<summary>a</summary>\n\n- b\n  </details>',
  '| <b> |\n|-|\n\n</b>a',
  '| ` | {1} |\n|-|-|\n| `a` |',
  '<br />https://a.b/c{/* d */}',
  '> a <b\n> id="c">d</b>',
].map((text) => [text, 'docs/a.mdx']);

it('gives the same page with Sätteri as with remark alone', { timeout: 200 * RUNS }, async () => {
  const { compile } = openSite();
  let readBySatteri = 0;
  await fc.assert(
    fc.asyncProperty(document, oneOf('docs/a.md', 'docs/a.mdx'), async (text, name) => {
      const page = await compile(text, name);
      if (!parseWithSatteri.mock.results.at(-1)?.value) return;
      readBySatteri++;
      parseWithSatteri.mockReturnValueOnce(undefined);
      expect(page).toEqual(await compile(text, name));
    }),
    { seed: Number(process.env.SEED ?? 3), numRuns: RUNS, examples },
  );
  expect(readBySatteri).toBeGreaterThan(RUNS / 2);
});

it.each([
  'Returns List<T> from /cars/{id} in <5 ms.',
  ':::tip[A title]\n- a\n:::\n\n## B {#b}',
  "import A from './a';\nexport const b = { c: 1 };\n\n<A style={{ color: 'red' }} />",
  '<details>\n<summary>A</summary>\n\n```cs\nclass A<T> {}\n```\n\n</details>',
])('needs no remark for %j', async (text) => {
  await openSite().compile(text);
  expect(parseWithSatteri.mock.results.at(-1).value).toBeDefined();
});
