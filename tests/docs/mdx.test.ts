// Each fixture is built by mapdocs, with no theme, and rendered through @mdx-js/mdx. The two must show the same.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from '@mdx-js/mdx';
import { parseDocument } from 'htmlparser2';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import remarkGfm from 'remark-gfm';
import { beforeAll, expect, it } from 'vitest';
import { createSite } from '../support/site.ts';
import { COMPONENTS, PAGES, PARTIALS } from './mdx-fixtures.ts';

const NAMES = [...COMPONENTS.matchAll(/export const (\w+)/g)].map(([, name]) => name);
const titles = Object.keys(PAGES);
const sources = {
  ...PARTIALS,
  ...Object.fromEntries(
    titles.map((title, index) => [
      `page${index}.mdx`,
      `import { ${NAMES} } from '../components.js';\n\n${PAGES[title]}`,
    ]),
  ),
};

const site = createSite({
  'mapdocs.config.ts': `
    import docs from '@mapdocs/plugin-docs';
    const client = ({ dir }) => ({
      layouts: { doc: dir + '/Layout.jsx', 'not-found': dir + '/Layout.jsx' },
      components: {
        Badge: { module: dir + '/Badge.js', mode: 'live', readsChildren: true },
        CodeBlock: { module: dir + '/Layout.jsx', mode: 'static' },
      },
    });
    export default { title: 'MDX', url: 'https://example.com', plugins: [docs(), { name: 'bare', client }] };`,
  'Layout.jsx': 'export default ({ children }) => <main>{children}</main>;',
  'Badge.js': "import { createElement } from 'react';\nexport default (props) => createElement('kbd', props);",
  'components.js': COMPONENTS,
  ...Object.fromEntries(Object.entries(sources).map(([name, text]) => [`docs/${name}`, text])),
});

const BLOCK = /^(p|div|[ou]l|li|h\d|table|t[a-z]+|blockquote|section|aside|article|nav|header|hr)$/;

/** What a browser makes of the markup, without the wrappers of prose and the ids of headings. */
function outline(nodes): string {
  const parts = nodes.map((node) => {
    if (node.type === 'text') return node.data.replaceAll('<', '&lt;');
    if (!node.attribs) return '';
    if ('data-prose' in node.attribs) return outline(node.children);
    const attributes = Object.entries(node.attribs).filter(([name]) => name !== 'id');
    const tag = `<${[node.name, ...attributes.sort()].join(' ')}>${outline(node.children)}</${node.name}>`;
    return BLOCK.test(node.name) ? `\0${tag}\0` : tag;
  });
  return parts.join('');
}

const shown = (html) =>
  outline(parseDocument(html).children)
    .replace(/\n*\0[\n\0]*/g, '')
    .trim();

beforeAll(async () => {
  for (const [name, text] of Object.entries(sources)) {
    const code = String(await compile(text, { remarkPlugins: [remarkGfm], providerImportSource: '../provider.js' }));
    site.write({ [`reference/${name}.js`]: code.replace(/\.mdx(['"])/g, '.mdx.js$1') });
  }
  site.write({ 'provider.js': "import Badge from './Badge.js';\nexport const useMDXComponents = () => ({ Badge });" });
  expect(await site.build()).toContain('with 0 warnings');
});

it.each(titles)('renders %s as MDX does', async (title) => {
  const name = `page${titles.indexOf(title)}`;
  const reference = await import(pathToFileURL(path.join(site.dir, `reference/${name}.mdx.js`)).href);
  const expected = shown(renderToStaticMarkup(createElement(reference.default)));
  expect(expected).not.toBe('');
  expect(shown(/<main>([^]*)<\/main>/.exec(site.html(`/docs/${name}/`))[1])).toBe(expected);
});
