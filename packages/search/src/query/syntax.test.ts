import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryIndex } from '../testing/memory-index.ts';
import { SNIPPET_LENGTH } from './describe-hit.ts';

const pages = [
  { title: 'Apples', text: 'Red fruit, good with pears.' },
  {
    title: 'Pears',
    text: 'Green fruit.',
    sections: [{ id: 'jam', heading: 'Jam', text: 'Boil it.', code: 'Boil(sugar)' }],
  },
  {
    title: 'Carrots',
    description: 'Orange roots',
    keywords: ['vegetable'],
    text: 'Good in a compile-time soup. 配置 😀',
  },
];
const { find, search } = memoryIndex(pages);

test.each([
  ['title:pears', ['Pears']],
  ['content:pears', ['Apples']],
  ['heading:jam', ['Pears']],
  ['description:orange', ['Carrots']],
  ['keywords:vegetable', ['Carrots']],
  ['code:sugar', ['Pears']],
  ['title:sugar', []],
  ['+red fruit', ['Apples']],
  ['+green +boil', ['Pears']],
  ['fruit +nothing', []],
  ['fruit -red', ['Pears']],
  ['fruit -jam', ['Apples']],
  ['pears -title:pears', ['Apples']],
  ['-red', []],
  ['-red -green', []],
  ['compile-time', ['Carrots']],
  ['cxrrxts~2', ['Carrots']],
  ['cxrrxts~1', []],
  ['red^50 green', ['Apples', 'Pears']],
  ['red green^50', ['Pears', 'Apples']],
  ['red^0', ['Apples']],
  ['car*', ['Carrots']],
  ['*rro*', ['Carrots']],
  ['v*g*le', ['Carrots']],
  ['fruit -app*', ['Pears']],
  ['*', []],
  ['red^0.9 green^0.2', ['Apples', 'Pears']],
  ['red^0.2 green^.9', ['Pears', 'Apples']],
  ['Title:pears', ['Pears']],
  ['fruit -"green fruit"', ['Apples']],
  ['fruit -"red pears" -green', ['Apples']],
  ['fruit -"red"', ['Pears']],
  ['good +"red fruit"', ['Apples']],
  ['+"fruit red"', []],
  ['-"red fruit"', []],
  ['content:"green soup" -good', ['Pears']],
])('%s finds %j', async (query, expected) => {
  expect(await find(query)).toEqual(expected);
  expect((await search(query)).error).toBeUndefined();
});

test.each(['+carots', '+carr', 'title:carots', 'carots^2'])('%s is neither corrected nor completed', async (query) => {
  expect(await find(query)).toEqual([]);
});

describe('errors', () => {
  test.each([
    ['~2 red', "expected either a field or a term, found EDIT_DISTANCE with value '2'"],
    ['red +', 'expecting term or field, found nothing'],
    ['red~x', 'edit distance must be numeric'],
    ['red^x', 'boost must be numeric'],
    [
      'a/b:red',
      "unrecognised field 'a/b', possible fields: 'title', 'description', 'keywords', 'heading', 'content', 'code'",
    ],
    ['red *a*a*a*a*', 'a word can have at most 4 wildcards'],
    ['red~3', 'edit distance must be at most 2'],
    [`red ${'x'.repeat(1_000_000)}`, 'only the first 1000 characters are searched for'],
    ['red '.repeat(31), 'only the first 30 words are searched for'],
  ])('case %# comes with the results of its plain words', async (query, message) => {
    const { hits, error } = await search(query);
    expect([error, hits[0]?.document.u]).toEqual([message, 'Apples']);
  });

  test('a lone operator is an error with no results', async () => {
    expect(await search('~')).toEqual({ hits: [], error: 'expected either a field or a term, found EDIT_DISTANCE' });
  });
});

test('a pattern that would make a matcher backtrack is answered', async () => {
  const index = memoryIndex([{ title: 'a'.repeat(100) }]);
  expect(await index.find(`${'*a'.repeat(60)}*b`)).toEqual([]);
});

describe('any query', () => {
  const pieces = [
    ...'+-~^*:\\ "<>.#_!2',
    ' ',
    ' ',
    'title:',
    'fruit',
    'Pear',
    'red',
    'the',
    'BoilJam',
    '配',
    '😀',
    '9'.repeat(400),
  ];
  const queries = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }),
    fc.string({ unit: 'binary' }),
  );

  test('gets a well-formed answer, and the same one twice', async () => {
    const property = fc.asyncProperty(queries, fc.nat(4), async (query, limit) => {
      const result = await search(query, limit);
      expect(result.hits.length).toBeLessThanOrEqual(limit);
      expect(new Set(result.hits.map(({ document }) => document.u + document.h)).size).toBe(result.hits.length);
      for (const { snippet, terms, document } of result.hits) {
        expect(snippet.replaceAll('…', '').length).toBeLessThanOrEqual(SNIPPET_LENGTH);
        expect(snippet.isWellFormed()).toBe(true);
        const page = JSON.stringify(pages.find(({ title }) => title === document.u)).toLowerCase();
        for (const term of terms) expect(page).toContain(term);
      }
      expect(await search(query, limit)).toEqual(result);
    });
    await fc.assert(property, { seed: 7, numRuns: 800 });
  });

  test('obeys + and - wherever its syntax is right', async () => {
    const property = fc.asyncProperty(queries, async (rest) => {
      const { hits, error } = await search(`+fruit -red ${rest}`);
      if (!error) expect(hits.filter(({ document }) => document.u !== 'Pears')).toEqual([]);
    });
    await fc.assert(property, { seed: 7, numRuns: 500 });
  });
});
