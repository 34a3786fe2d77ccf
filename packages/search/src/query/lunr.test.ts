import fc from 'fast-check';
import lunr from 'lunr';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { memoryIndex } from '../testing/memory-index.ts';
import { FIELD_BOOSTS } from './run-lunr.ts';

afterEach(() => vi.restoreAllMocks());

// Words that no stemmer changes, of which some are far commoner than others.
const spell = (rank) => `w${[...String(100 + rank)].map((digit) => 'bcdfghkmpq'[digit]).join('')}`;
const word = fc.integer({ min: 0, max: 899 }).map((rank) => spell(Math.floor(rank ** 3 / 900 ** 2)));
const textOf = (lengths) =>
  fc.constantFrom(...lengths).chain((length) => fc.array(word, { minLength: length, maxLength: length }));

/** The same pages in our shards and in one whole index of lunr's own making. */
function bothIndexes(count) {
  // Lengths that a posting holds exactly.
  const pages = fc
    .sample(fc.tuple(textOf([1, 2, 5]), textOf([3, 6, 12, 24, 48])), { seed: 3, numRuns: count, unbiased: true })
    .map(([title, content], at) => ({ url: String(at), title: title.join(' '), text: content.join(' ') }));
  const whole = lunr((builder) => {
    builder.pipeline.reset();
    builder.ref('url');
    builder.b(0.75);
    builder.k1(1.2);
    builder.field('title', { boost: FIELD_BOOSTS.title });
    builder.field('content', { extractor: ({ text }) => text });
    for (const page of pages) builder.add(page);
  });
  return { whole, ...memoryIndex(pages) };
}

describe.each([
  ['a site that lunr gets whole', 60],
  ['a site of many shards, whose pages are shortlisted', 1500],
])('on %s', (_, count) => {
  const { whole, search } = bothIndexes(count);
  const queries = fc
    .sample(fc.uniqueArray(word, { minLength: 3, maxLength: 3 }), { seed: 4, numRuns: 5 })
    .flatMap(([a, b, c]) => [`${a}^2 ${b}^3 ${c}^4`, `${a}^2 ${b}^2 +wcbb`, `${a}^2 -wcbb`, `title:${a}`]);

  test.each([...queries, 'wcc*', '*cq -wcbb', 'wcbxq~1'])(
    'the hits of %s have the scores of a whole index',
    async (query) => {
      const expected = new Map(whole.search(query).map(({ ref, score }) => [ref, score]));
      const lunrQuery = vi.spyOn(lunr.Index.prototype, 'query');
      const { hits } = await search(query);
      const scores = new Map(lunrQuery.mock.results.at(-1).value.map(({ ref, score }) => [ref, score]));

      expect(hits).toHaveLength(Math.min(8, expected.size));
      // lunr scales all scores of a query by the terms that its index has.
      const ratios = hits.map(({ document: { u } }) => scores.get(`${u}#0`) / expected.get(u));
      for (const ratio of ratios) expect(ratio / ratios[0]).toBeCloseTo(1, 2);
    },
  );
});

describe('lunr', () => {
  const { find } = memoryIndex([
    { title: 'First', text: 'kiwi kiwi mango' },
    { title: 'Second', text: 'kiwi mango mango' },
    { title: 'Third', text: 'plum' },
  ]);

  test('gets the real words and fields', async () => {
    const build = vi.spyOn(lunr.Builder.prototype, 'build');
    await find('title:first man*');
    const { first, mango } = build.mock.results[0].value.invertedIndex;
    expect([Object.keys(first.title), Object.keys(mango.content)]).toEqual([['0#0'], ['0#0', '1#0']]);
  });

  test('decides the order', async () => {
    expect(await find('kiwi')).toEqual(['First', 'Second']);
    const { similarity } = lunr.Vector.prototype;
    vi.spyOn(lunr.Vector.prototype, 'similarity').mockImplementation(function (other) {
      return 1 / similarity.call(this, other);
    });
    expect(await find('kiwi')).toEqual(['Second', 'First']);
  });

  test('neither loses nor invents a word with digits', async () => {
    const ids = [...new Set(fc.sample(fc.nat(99_999), { seed: 5, numRuns: 3000, unbiased: true }).map(String))].sort();
    expect(lunr.TokenSet.fromArray(ids).toArray().sort()).toEqual(ids);
  });
});
