import { describe, expect, test } from 'vitest';
import { buildIndex } from '../index.ts';
import { memoryIndex } from '../testing/memory-index.ts';

const placeOf = ({ document }) => document.u + (document.h ?? '');

describe('a question', () => {
  const { search } = memoryIndex([
    {
      title: 'Colours',
      keywords: ['palette', 'dark theme'],
      text: 'Convert any colour.',
      sections: [
        { id: 'mix', heading: 'Mix two colours', text: 'Blend them.', keywords: ['gradient', 'washed out'] },
        { id: 'text', heading: 'Convert between a colour and a string', text: 'Call Format.' },
        { id: 'night', heading: 'At night', text: 'A dark theme needs paler shades.' },
      ],
    },
    {
      title: 'AB087: Value is no string',
      reference: true,
      names: ['AB087'],
      text: 'You convert from a colour to a string, and the value is a number.',
    },
    { title: 'Convert files', keywords: ['convert'], description: 'Convert anything', text: 'Convert, and convert.' },
    { title: 'Printing', text: 'Convert the page to a raster before you send it to one of the printers.' },
  ]);

  test.each([
    ['is not taken for a quotation', 'convert a colour to a string', 'Colours#text'],
    ['leads past the keywords of a page to the section that answers', 'dark theme', 'Colours#night'],
    ['leads to a section by its keywords', 'my picture looks washed out', 'Colours#mix'],
    ['is led by its rare word, however often a page has the common one', 'convert to raster', 'Printing'],
  ])('%s', async (_, query, place) => {
    expect(placeOf((await search(query)).hits[0])).toBe(place);
  });

  test('shows the keyword of a section that its text lacks', async () => {
    expect((await search('gradient')).hits).toMatchObject([{ type: 'Keywords', snippet: 'gradient, washed out' }]);
  });
});

describe('a weight', () => {
  const pages = (weight) => [
    { title: 'Testing', text: 'Test the project.', weight },
    { title: 'Guide', text: 'Test your code.' },
  ];

  test('moves a page', async () => {
    expect(await memoryIndex(pages(undefined)).find('test')).toEqual(['Testing', 'Guide']);
    expect(await memoryIndex(pages(0.1)).find('test')).toEqual(['Guide', 'Testing']);
  });

  test.each([0, -1, NaN, '2'])('of %j is refused', (weight) => {
    expect(() => buildIndex([{ url: '/', title: 'A', weight }])).toThrow('Its "weight" must be a number above 0.');
  });
});

describe('a slip in a name', () => {
  const { find, search } = memoryIndex([
    { title: 'Painting', text: 'A painter paints. Use PaintValue and PaintProperty with the Painter. See PNT020.' },
    ...['Painter', 'PaintValue', 'PaintProperty', 'PNT020', 'PNT066', 'PNT002'].map((name) => ({
      title: `About ${name}`,
      url: name,
      reference: true,
      names: [name],
    })),
  ]);

  test.each([
    ['[Paintr]', 'Painter'],
    ['[painter]', 'Painter'],
    ['PaintValu', 'PaintValue'],
    ['PaintVaeul', 'PaintValue'],
    ['PaintPorp', 'PaintProperty'],
    ['PTN020', 'PNT020'],
    ['PTN20', 'PNT020'],
    ['PNTO20', 'PNT020'],
    ['pnt 066', 'PNT066'],
    ['PNT-66', 'PNT066'],
    ['silence pnt 2', 'PNT002'],
  ])('%s leads to %s', async (query, page) => {
    expect((await find(query))[0]).toBe(page);
  });

  test('marks the whole name', async () => {
    expect((await search('[PaintPropery]')).hits[0].terms).toEqual(['paintproperty']);
    const longer = memoryIndex([
      { title: 'PaintPropertyAttribute', text: 'It sets a colour.', names: ['PaintProperty'] },
      { title: 'Guide', text: 'Use PaintProperty.' },
    ]);
    for (const query of ['[PaintPropery]', '[PaintProperty]']) {
      expect((await longer.search(query)).hits[0].terms).toEqual(['paintpropertyattribute']);
    }
  });
});

test('a type parameter is not the start of other words', async () => {
  const { search } = memoryIndex([{ title: 'Types', text: 'The two lists are a List<T> and the other.' }]);
  for (const query of ['List<T>', 'List<T']) {
    expect((await search(query)).hits[0].terms.sort()).toEqual(['list', 'lists', 't']);
  }
});

test.each([
  ['Hochspannungskabel', 'Hoch\u00adspannungs\u00adkabel'],
  ['كتاب', 'كِتَابٌ'],
  ['שלום', 'שָׁלוֹם'],
  ['ışık', 'IŞIK'],
  ['izmir', 'İzmir'],
])('%s finds %s, and marks it as it is written', async (query, written) => {
  const { hits } = await memoryIndex([{ title: 'Page', text: `1 ${written} 2` }]).search(query);
  expect(written).toMatch(new RegExp(`^${hits[0].terms[0]}$`, 'iu'));
});

describe('what is pasted', () => {
  const { find, search } = memoryIndex([
    {
      title: 'Git',
      text: 'A git commit has a message. Each commit is in git. Plan m is to install npm with a kettle.',
    },
    { title: 'Saving', sections: [{ id: 'save', heading: 'Save', text: 'Run:', code: 'git commit -m "Done"' }] },
    { title: 'Setup', text: 'Run npm install -g kettle, tar -xzf kettle.tgz or dotnet add package X --prerelease.' },
    { title: 'Scripts', text: 'Start it with npm run build:prod, or with Remove-Item -Force.' },
    { title: 'Lost member', reference: true, names: ['AB012'], text: 'The member is lost.' },
  ]);

  test.each([
    ['git commit -m', 'Saving'],
    ['git commit -a -m "my own words"', 'Saving'],
    ['npm install -g kettle', 'Setup'],
    ['tar -xzf', 'Setup'],
    ['-Force', 'Scripts'],
    ['--prerelease', 'Setup'],
    ['dotnet add package X --prerelease', 'Setup'],
    ['npm run build:prod', 'Scripts'],
    ['warning AB012: The member…', 'Lost member'],
    ['AB012:', 'Lost member'],
    ['Unhandled exception: the member is lost', 'Lost member'],
    [String.raw`C:\src\Car.cs(3,5): warning AB012: 'Car' -> 'CarDto' [C:\src\a.csproj]`, 'Lost member'],
  ])('%s leads to %s, with no message', async (query, page) => {
    const { hits, error } = await search(query);
    expect([hits[0]?.document.u, error]).toEqual([page, undefined]);
  });

  test('leaves the operators as they are', async () => {
    expect(await find('kettle -force')).toEqual(expect.arrayContaining(['Git', 'Setup']));
    expect(await find('npm -force')).not.toContain('Scripts');
    expect(await find('+commit -m')).toEqual([]);
    expect((await search('nosuch:kettle')).error).toMatch(/^unrecognised field 'nosuch'/);
    expect((await search('install the nosuch:kettle')).error).toMatch(/^unrecognised field 'nosuch'/);
  });
});
