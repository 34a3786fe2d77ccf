import fc from 'fast-check';
import lunr from 'lunr';
import { describe, expect, test } from 'vitest';
import { manifestPath } from '../shared/manifest-path.ts';
import { memoryIndex } from '../testing/memory-index.ts';
import { interpret } from './concepts.ts';
import { openIndex } from './open-index.ts';
import { parseQuery } from './parse.ts';
import { rankSections } from './rank-sections.ts';
import { FIELD_BOOSTS, weigh } from './weigh.ts';

test('the index that is assembled from shards scores as one whole lunr index does', async () => {
  const word = fc.integer({ min: 0, max: 899 }).map((rank) => `${1000 + Math.floor(rank ** 2 / 900)}`);
  // Lengths that a posting holds exactly.
  const text = (lengths) =>
    fc.constantFrom(...lengths).chain((length) => fc.array(word, { minLength: length, maxLength: length }));
  const pages = fc
    .sample(fc.tuple(text([1, 2, 5]), text([3, 6, 12, 24, 48])), { seed: 3, numRuns: 800, unbiased: true })
    .map(([title, content]) => ({ title: title.join(' '), text: content.join(' ') }));
  const whole = lunr((builder) => {
    builder.b(0.75);
    builder.k1(1.2);
    builder.field('title', { boost: FIELD_BOOSTS.title });
    builder.field('text');
    pages.forEach((page, id) => builder.add({ ...page, id }));
  });
  const { files } = memoryIndex(pages);
  expect(JSON.parse(files.get(manifestPath('/', ''))).shards.length).toBeGreaterThan(3);
  const index = await openIndex(async (path) => files.get(path), manifestPath('/', ''), false);

  for (const words of fc.sample(fc.uniqueArray(word, { minLength: 1, maxLength: 3 }), { seed: 4, numRuns: 40 })) {
    const query = words.map((each, at) => `${each}^${at + 2}`).join(' ');
    const { concepts } = await interpret(index, query, parseQuery(query, index.fillers).clauses);
    const ours = rankSections(
      index,
      concepts.map((concept) => weigh(index, concept)),
      [...pages.keys()],
    );
    const theirs = new Map(whole.search(query).map(({ ref, score }) => [Number(ref), score]));
    expect(ours.length).toBe(theirs.size);
    const scale = ours[0].score / theirs.get(ours[0].page);
    for (const { page, score } of ours) expect(score / scale).toBeCloseTo(theirs.get(page), 2);
  }
});

describe('guides and reference', () => {
  const { find, search } = memoryIndex([
    { title: 'Renaming', text: 'Use RenameField to rename a field. RenameField takes two names. See AB012.' },
    { title: 'Widgets', text: 'A widget shows a value.' },
    {
      title: 'RenameFieldAttribute',
      reference: true,
      names: ['RenameFieldAttribute', 'RenameField', 'Acme.RenameField'],
    },
    {
      title: 'Widget',
      reference: true,
      names: ['Widget'],
      text: 'A widget shows a value.',
      sections: [{ id: 'maxdepth', heading: 'MaxDepth', text: 'How deep it goes.' }],
    },
    { title: 'Lost field', reference: true, names: ['AB012'], text: 'AB012 is a warning.' },
  ]);

  test.each([
    'RenameField',
    'renamefield',
    'renamef',
    'RenameFeild',
    '[RenameField]',
    'RenameField<A, B>',
    'Acme.RenameField',
  ])('the exact name %s comes first', async (query) => {
    expect((await find(query))[0]).toBe('RenameFieldAttribute');
  });

  test.each(['AB012', 'ab12', 'warning AB012: rename a field with two names'])(
    'the id in "%s" comes first',
    async (query) => {
      expect((await find(query))[0]).toBe('Lost field');
    },
  );

  test('a member leads to its section', async () => {
    expect((await search('MaxDepth')).hits[0].document).toMatchObject({ u: 'Widget', h: '#maxdepth' });
    expect((await search('Widget.MaxDepth')).hits[0].document).toMatchObject({ u: 'Widget', h: '#maxdepth' });
  });

  test('a diagnostic comes after other reference', async () => {
    const pages = await find('field');
    expect(pages.filter((page) => page !== 'Renaming')).toEqual(['RenameFieldAttribute', 'Lost field']);
  });

  test('otherwise guides come first', async () => {
    expect(await find('widget')).toEqual(['Widgets', 'Widget']);
    expect(await find('Widget')).toEqual(['Widget', 'Widgets']);
    expect((await find('rename a field'))[0]).toBe('Renaming');
  });
});

test('a page with every word beats one that repeats a single word', async () => {
  const { find } = memoryIndex([
    { title: 'Kiwi', text: 'kiwi kiwi kiwi' },
    { title: 'Salad', text: 'Slice a kiwi.', sections: [{ id: 'then', heading: 'Then', text: 'Add a mango.' }] },
    { title: 'Other', text: 'A mango.' },
  ]);
  expect((await find('kiwi mango'))[0]).toBe('Salad');
});

test('a section named after the query goes before the top of its page', async () => {
  const sections = [{ id: 'nulls', heading: 'Handle null values here', text: 'Check first.' }];
  const { search } = memoryIndex([{ title: 'Options', description: 'On null', keywords: ['null'], sections }]);
  expect((await search('null')).hits.map(({ document }) => document.h)).toEqual(['#nulls', undefined]);
});

describe('a pasted message', () => {
  const { find } = memoryIndex([
    { title: 'First', reference: true, text: 'The file {0} of the input folder is missing in the output folder {1}' },
    { title: 'Second', reference: true, text: 'The file {0} of the output folder is missing in the input folder {1}' },
    { title: 'Files and folders', text: 'Copy the file Invoice from the folder Inbox to the output.' },
    { title: 'Troubles', text: 'AB0042 means that a file is locked.' },
  ]);

  test('finds its own page among those with the same words', async () => {
    expect((await find('The file Invoice of the input folder is missing in the output folder Inbox'))[0]).toBe('First');
    expect((await find('The file Invoice of the output folder is missing in the input folder Inbox'))[0]).toBe(
      'Second',
    );
  });

  test('is led by its id', async () => {
    expect((await find('error AB0042: cannot copy files to the output folder'))[0]).toBe('Troubles');
  });

  test('may be a few words in quotes', async () => {
    expect((await find('"output folder is"'))[0]).toBe('Second');
  });
});

test('one page does not crowd out the others', async () => {
  const sections = Array.from({ length: 20 }, (_, at) => ({ id: `s${at}`, heading: 'Kiwi', text: 'kiwi' }));
  const others = Array.from({ length: 9 }, (_, at) => ({
    title: `Page ${at}`,
    text: 'One kiwi among many other words.',
  }));
  const { hits } = await memoryIndex([{ title: 'Kiwi', sections }, ...others]).search('kiwi');
  expect(hits).toHaveLength(8);
  expect(hits[0].document.u).toBe('Kiwi');
  expect(hits.filter(({ document }) => document.u === 'Kiwi').length).toBeLessThanOrEqual(3);
});

describe('a hit', () => {
  const filler = 'Some words that only fill the line. '.repeat(3);
  const { search } = memoryIndex([
    {
      url: '/tea/',
      title: 'Tea',
      breadcrumbs: ['Drinks', 'Hot'],
      description: 'Leaves in water',
      keywords: ['infusion'],
      text: 'An old drink.',
      sections: [
        {
          id: 'brew',
          heading: 'Brewing',
          text: `A kettle. ${filler}Fill the Kettles with rain. ${filler}`,
          code: 'Pour()',
        },
      ],
    },
  ]);
  const page = { u: '/tea/', t: 'Tea', b: ['Drinks', 'Hot'] };
  const section = { ...page, t: 'Brewing', s: 'Tea', h: '#brew' };

  test.each([
    ['tea', 'Title', page, 'Leaves in water', ['tea']],
    ['leaves', 'Description', page, 'Leaves in water', ['leaves']],
    ['infusion', 'Keywords', page, 'infusion', ['infusion']],
    ['drink', 'Content', page, 'An old drink.', ['drink']],
    ['brew', 'Heading', section, 'A kettle. Some words that only fill the line. Some…', ['brewing']],
    ['pour', 'Content', section, 'Pour()', ['pour']],
    [
      'kettle rain',
      'Content',
      section,
      '…line. Fill the Kettles with rain. Some words that…',
      ['kettle', 'kettles', 'rain'],
    ],
  ])('for "%s" is of type %s', async (query, type, document, snippet, terms) => {
    expect((await search(query)).hits).toEqual([{ type, document, snippet, terms }]);
  });
});
