import { describe, expect, it } from 'vitest';
import { md, mdx } from '../../test/support.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>';

describe.each([
  ['.md', md],
  ['.mdx', mdx],
])('a page written for Docusaurus, as %s', (_, compile) => {
  it.each([
    ['## Call {#Bot.__call__}', 'Bot.__call__', 'Call'],
    ['## _a_ `b` {#_x_}', '_x_', 'a b'],
    ['## **Bold {#bold}**', 'bold', 'Bold'],
    ['## Escaped {#a\\_b}', 'a_b', 'Escaped'],
    ['## Write `{#id}`', 'write-id', 'Write {#id}'],
  ])('reads the id of %j', async (source, id, text) => {
    expect((await compile(source)).headings).toMatchObject([{ id, text }]);
  });

  it('keeps the anchors of a page whose partial repeats a heading', async () => {
    const text = "import Part from './_part.md';\n\n## Setup\n\n<Part />\n\n## Setup\n\n<Part />";
    const { headings, problems } = await compile(text, { 'docs/_part.md': '## Setup' });
    expect(headings.map(({ id }) => id)).toEqual(['setup', 'setup-2', 'setup-1', 'setup-3']);
    expect(problems).toEqual([]);
  });

  it('imports what a partial exports', async () => {
    const { html, problems } = await compile(
      "import { version, Badge as Mark } from './_a.mdx';\n\nIn {version}: <Mark />",
      {
        'docs/_a.mdx':
          "import { loud } from './_b.mdx';\nexport const version = '2.1';\nexport const Badge = () => loud(`v${version}`);\n\nUnseen",
        'docs/_b.mdx': 'export const loud = (text) => text.toUpperCase();',
      },
    );
    expect(problems).toEqual([]);
    expect(html).toMatch(/^<p>In 2.1: <{"value":0}>[^U]*$/);
  });

  it('names an export that a partial lacks, and a circle of them', async () => {
    const { problems } = await compile("import { a } from './_a.md';", {
      'docs/_a.md': "import { b } from './_a.md';",
    });
    expect(problems.join()).toMatch(/imports itself: _a.md → _a.md.*"\.\/_a.md" does not export "a"/);
  });

  it.each(['{Object.keys(frontMatter).length}', '{(() => 1)()}', '<>{JSON.stringify(1)}</>'])(
    'runs %s',
    async (code) => {
      expect((await compile(`a ${code}`)).html).toBe('<p>a {0}</p>');
    },
  );

  it('takes emoji in a row, and leaves code alone', async () => {
    expect((await compile(':tada::tada: a::tada:x')).html).toBe('<p>🎉🎉 a::tada:x</p>');
  });

  it('is strict when its front matter asks for MDX', async () => {
    const { problems } = await compile('---\nmdx: { format: mdx }\n---\n\n{1 + 1} <5');
    expect(problems).toEqual([expect.stringMatching(/^error/)]);
  });

  it('takes the props of its Heading and Mermaid', async () => {
    const { html, headings } = await compile(
      '<Heading as="h2" id="k">K</Heading>\n\n<Heading as="h3">L</Heading>\n\n<Mermaid value="graph TD" />',
    );
    expect(headings).toMatchObject([{ level: 2, id: 'k', text: 'K' }]);
    expect(html).toMatch(/<h3>L<\/h3><Mermaid .*"source":"graph TD"/);
  });

  it('leaves an h1 above its own section when text precedes it', async () => {
    const { html, props } = await compile('Intro\n\n# First\n\nOne');
    expect([html, props]).toEqual(['<p>Intro</p><h1 {"id":"first"}>First</h1><p>One</p>', { hideTitle: true }]);
  });

  it('puts no link within a link', async () => {
    const { html } = await compile(
      'import Link from \'@docusaurus/Link\';\n\n<a href="https://a.example">https://a.example</a> <Link to="/">**www.b.example**</Link>',
    );
    expect(html.match(/<a /g)).toHaveLength(1);
    expect(html).toContain('<strong>www.b.example</strong>');
  });

  it('resolves each URL of a srcset, and that of an object', async () => {
    const { html } = await compile(
      '<picture><source srcset="./a.svg 1x, /b.svg 2x, https://c.example/w_1,h_2/c.png 3x" /></picture><object data="/b.svg"></object>',
      { 'docs/a.svg': SVG, 'static/b.svg': SVG },
    );
    expect(html).toMatch(/"\/assets\/a-\w+.svg 1x, url:\/b.svg 2x, https:\/\/c.example\/w_1,h_2\/c.png 3x"/);
    expect(html).toContain('data="url:/b.svg"');
  });

  it('writes no html or body tag of a head into the page', async () => {
    const { html } = await compile('<head>\n  <html lang="de" />\n  <body className="a" />\n</head>');
    expect(html).toBe('');
  });

  it('reads an import that ends in a comment', async () => {
    expect(await compile("import './a.css'; // why")).toMatchObject({ html: '', imports: [{ specifier: './a.css' }] });
  });

  it('says so when it cannot filter a list of cards', async () => {
    const list = (rest) => compile(`<DocCardList items={useCurrentSidebarCategory().items${rest}} />`);
    expect((await list('')).problems).toEqual([]);
    expect((await list('.slice(1)')).problems).toEqual([expect.stringContaining('shows all the items')]);
  });
});

it.each(['six<b\n> ', 'six<b c\n> d', '> six<b\n> ', 'six</b\n>'])(
  'takes no quote mark for the end of a tag in %j',
  async (text) => {
    const { html, problems } = await md(text);
    expect([html, problems]).toEqual([expect.stringContaining('six&lt;'), []]);
  },
);

it.each(['<div\n  id="a"\n>\nb\n</div>', '> c <b\n> id="a">b</b>'])(
  'reads the tag of several lines in %j',
  async (text) => {
    expect((await md(text)).html).toContain(' id="a">');
  },
);
