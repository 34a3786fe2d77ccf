import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { md, mdx, openSite, page } from '../../test/support.ts';

describe('forgiving Markdown', () => {
  it.each([
    'Returns List<T> in <5 ms',
    'GET /cars/{id}',
    'Dictionary<string, List<int>> and Func<A, B>',
    'List<Table>, List<Tabs> and Task<object>',
    'Run tool <input> <source> <path> <your-name> now',
    'Use the <div> element, or </span>',
    'if a <b and c> d, or x <a',
    'Send {"name": "x"} or { a, b } or {} or {{ other }} or {0:N2} or ${HOME} or {',
    '<T> leads the line',
    '{id}',
    'import the module first',
    'import data from a file',
    'export PATH=/bin',
    'export default settings to a file',
    'Set <title>Mine</title> and <param name="x">text</param>',
    'At 10:30:45 on host:port, see std::vector',
    'An open <!-- comment',
    '<> and <= and <- and << and </>',
  ])('shows %j as typed', async (text) => {
    const { sections, problems, scripts } = await md(text);
    expect([sections[0].text, problems, scripts]).toEqual([text, [], undefined]);
  });

  it.each([
    ['a<br>b<BR>c<br/>d</br>e', '<p>a<br>b<br>c<br>d<br>e</p>'],
    ['<td><5 ms</td>', '<td>&lt;5 ms</td>'],
    ['<p align=center class="x" style="color: red">a</p>', '<p align="center" class="x" style="color: red">a</p>'],
    ['<p align="center">\n  a\n</p>', '<p align="center">a</p>'],
    ['<ul><li>a<li>b</ul>', '<ul><li>a</li><li>b</li></ul>'],
    [
      '<table><tr><td>a<td>b<tr><td>c</table>',
      '<Table><table><tbody><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></tbody></table></Table>',
    ],
    [
      '<details><summary>S</summary>\n*a*\n\nb</details>',
      '<details><summary>S</summary><p><em>a</em></p><p>b</p></details>',
    ],
    [
      '<details>\n<summary>S</summary>\n\n- a\n  </details>\n\nb',
      '<details><summary>S</summary><ul><li>a</li></ul></details><p>b</p>',
    ],
    ['Open with <b>.\n\nClose with </b>.', '<p>Open with &lt;b>.</p><p>Close with &lt;/b>.</p>'],
    [
      '<img src="https://a.example/a.png"></img>',
      '<img src="https://a.example/a.png" loading="lazy" decoding="async">',
    ],
    ['<style>\n.a > b { color: red }\n</style>', '<style>\n.a > b { color: red }</style>'.replace('>\n', '>')],
    [
      '<svg viewBox="0 0 1 1"><title>T</title><path strokeWidth="2" /></svg>',
      '<svg viewBox="0 0 1 1"><title>T</title><path stroke-width="2"></path></svg>',
    ],
    ["a{' '}b {'{'}", '<p>a b {</p>'],
    ['<pre>\na\n\n  b\n</pre>', '<pre>a\n\n  b</pre>'],
    ['<>\n\na\n\n</>', '<p>a</p>'],
    ['<a name=old title="&amp;"></a>', '<a name="old" title="&amp;" id="old"></a>'],
    ['    not code', '<p>not code</p>'],
  ])('reads the HTML in %j', async (text, html) => {
    expect(await md(text)).toMatchObject({ html, problems: [] });
  });

  it('warns of a block that is never closed, and of a component that is not known', async () => {
    expect((await md('<Tabs>\n\ntext')).problems).toEqual([
      expect.stringContaining('warning docs/a.md:1:1 <Tabs> is never closed'),
    ]);
    const { html, problems } = await md('a\n\n<Tab value="a" />\n\n```\n<Widget />\n```');
    expect(html).toContain('&lt;Tab value="a" />');
    expect(problems).toEqual([expect.stringMatching(/^warning docs\/a.md:3 <Tab> is not a known component.*<Tabs>/)]);
  });

  it('names a no-break space that undoes a heading', async () => {
    expect((await md('a\n\n##\u00A0B')).problems).toEqual([
      expect.stringContaining('docs/a.md:3 A no-break space follows "##"'),
    ]);
  });

  it('takes no name from an import that is only shown', async () => {
    const { html, imports } = await md("```js\nimport id from 'id';\n```\n\n{id}");
    expect([html.endsWith('<p>{id}</p>'), imports]).toEqual([true, []]);
  });

  it('never fails and never drops a word', async () => {
    const pieces = [
      '<',
      '>',
      '</',
      '/>',
      '{',
      '}',
      '"',
      '=',
      ' ',
      ' ',
      '\n',
      '\n\n',
      '- ',
      '> ',
      '| ',
      '*',
      '`',
      ':::',
      ':::tip ',
      '\t',
    ];
    const tags = [
      '<b>',
      '</b>',
      '<div>',
      '</div>',
      '<br>',
      '<li>',
      '<T>',
      '<Tabs>',
      '</Tabs>',
      '<a',
      '<details>',
      '</details>',
    ];
    const site = openSite();
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...pieces, ...tags, ' 1word1 ', ' 1word1 '), { maxLength: 14 }),
        async (parts) => {
          const text = parts.join('');
          // A word in quotes may be an attribute, and one after a fence a language.
          fc.pre(!/=|```/.test(text));
          const { sections, problems } = await site.compile(text);
          const shown = sections.map(({ heading, text }) => heading + text).join();
          expect(problems.filter((problem) => problem.startsWith('error'))).toEqual([]);
          expect(shown.split('1word1').length).toBe(text.split('1word1').length);
        },
      ),
      { seed: 3, numRuns: Number(process.env.RUNS ?? 400) },
    );
  });
});

describe('strict MDX', () => {
  it.each([
    ['Returns List<T> fast', '5:13 <T> is never closed.'],
    ['Returns in <5 ms', '5:13 Unexpected character `5`'],
    ['GET /cars/{id}', '5:12 "id" is not defined'],
    ['Start {process}', '5:8 "process" is not defined'],
    ['Send {"a": 1}', '5:10 Could not parse expression'],
    ['An open {', '5:10 Unexpected end of file in expression'],
    ['<Tabz />', '5:1 <Tabz> is not a known component. Did you mean <Tabs>?'],
    ['a </b>', '5:3 </b> closes nothing.'],
  ])('refuses %j with its place and how to escape it', async (text, fault) => {
    const { problems } = await mdx(page('title: A', text));
    expect(problems).toEqual([expect.stringContaining(`error docs/a.mdx:${fault}`)]);
    expect(problems[0]).toContain('escape it as \\< or \\{');
  });

  it('reports every unpaired tag and unknown name in one run', async () => {
    expect((await mdx('List<T>\n\n{id}\n\n<Nope />')).problems).toHaveLength(3);
  });

  it('takes escapes, and the front matter may ask for Markdown', async () => {
    expect((await mdx('List\\<T> \\{id}')).html).toBe('<p>List&lt;T> {id}</p>');
    expect((await mdx(page('mdx:\n  format: md', '{id}'))).html).toBe('<p>{id}</p>');
  });
});

describe.each([md, mdx])('either dialect', (compile) => {
  it('drops comments, and nothing beside them', async () => {
    const { html, problems } = await compile(
      '<!-- a\n\n{ <b> -->\n\n<!-- b --> c <!-- d --> e {/* f */}\n\n{/* g\n\nh */}',
    );
    expect([html, problems]).toEqual(['<p> c  e </p>', []]);
  });

  it('reads GFM', async () => {
    const { html } = await compile(
      'a | b\n-|:-:\n1 | `x\\|y`\n\n~~no~~ www.a.example <https://b.example>[^n] :tada: :nope:\n\n- [x] done\n\n[^n]: Note',
    );
    for (const part of [
      '<td align="center"><code>x|y</code>',
      '<del>no',
      'href="http://www.a.example"',
      'href="https://b.example"',
      'checked disabled aria-label="done"',
      '🎉 :nope:',
      'id="user-content-fn-n"',
    ]) {
      expect(html).toContain(part);
    }
  });

  it('reads tables within lists and quotes, and right after text', async () => {
    const { html } = await compile('- x\n  | a |\n  |---|\n  | 1 |\n\n> | b |\n> |---|\n> | 2 |');
    expect(html.match(/<td>\d/g)).toEqual(['<td>1', '<td>2']);
  });

  it('unwraps an mdx-code-block', async () => {
    expect((await compile('```mdx-code-block\n<Tabs>\n```\n\na\n\n```mdx-code-block\n</Tabs>\n```')).html).toBe(
      '<Tabs><p>a</p></Tabs>',
    );
  });

  const tip = (props, inner = '<p>a</p>') =>
    `<Admonition ${JSON.stringify({ type: 'tip', ...props })}>${inner}</Admonition>`;
  it.each([
    [':::tip\na\n:::', tip({})],
    [':::tip My title\n\na\n\n:::', tip({ title: 'My title' })],
    [':::tip[My title]\na\n:::  ', tip({ title: 'My title' })],
    ['::: TIP\tUse `x`\na\n:::', tip({ titleHtml: 'Use <code>x</code>' })],
    [':::tip [a](https://a.example) b\na\n:::', tip({ titleHtml: '<a href="https://a.example">a</a> b' })],
    ['::::tip\n:::tip\na\n:::\n::::', tip({}, tip({}))],
    [':::tip\n:::tip\na\n:::\n:::', tip({}, tip({}))],
    ['1. b\n\n    :::tip\n    a\n    :::', `<ol><li><p>b</p>${tip({})}</li></ol>`],
    [':::tip\n- a\n  :::\nb', `${tip({}, '<ul><li>a</li></ul>')}<p>b</p>`],
    [':::tip\n| a |\n|---|\n:::', tip({}, '<Table><table><thead><tr><th>a</th></tr></thead></table></Table>')],
    ['> [!TIP]\n> a', tip({})],
    ['> [!tip]\n>\n> a', tip({})],
  ])('reads the admonition %j', async (text, html) => {
    expect(await compile(text)).toMatchObject({ html, problems: [] });
  });

  it('ends an unclosed admonition with the one inside it', async () => {
    expect((await compile(':::note\n:::tip\na\n:::\n\nb')).html).toBe(`${tip({ type: 'note' }, tip({}))}<p>b</p>`);
  });

  it('hands the tags of a head to React, and computes its data', async () => {
    const { html } = await compile(
      '<head>\n<meta name="a" content="b" />\n<script type="application/ld+json">{JSON.stringify({})}</script>\n</head>',
    );
    expect(html).toBe('<meta {"name":"a","content":"b"}></meta><script {"type":"application/ld+json"}>{0}</script>');
  });

  it('leaves admonitions in code alone', async () => {
    expect((await compile(':::tip\n```\n:::note A title\n:::\n```\n:::')).sections[0].code).toBe(
      ':::note A title\n:::',
    );
  });

  it("warns of an unknown or unclosed admonition, and takes the site's keywords", async () => {
    const { sections, problems } = await compile(
      ':::warn Title\na\n:::\n\n:::own\nb',
      {},
      { admonitions: { keywords: ['own'] } },
    );
    expect(sections[0].text).toBe('Title a b');
    expect(problems).toEqual([
      expect.stringContaining(':5:1 ":::own" is never closed'),
      expect.stringContaining(':1:1 ":::warn" is not a known'),
    ]);
  });
});
