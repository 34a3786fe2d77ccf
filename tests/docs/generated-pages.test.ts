import { beforeAll, expect, it } from 'vitest';
import { config, createSite } from '../support/site.ts';

const PLUGIN = `{
  name: 'menu',
  extensions: { docs: { files: () => ({ files: [{ path: 'menu.md', text: '# Menu', localized: { de: '# Speisekarte' } }] }) } },
  digest: (page) => ({ data: page.sections.map(({ text }) => text).join(' ') }),
  finish: (pages) => [{ path: 'text.json', content: JSON.stringify(pages.map(({ data }) => data)) }],
}`;

const page = (title: string, keys = '') => `---\ntitle: ${title}\n${keys}\n---\n`;
const site = createSite({
  'mapdocs.config.ts': config({ site: "i18n: { defaultLocale: 'en', locales: ['en', 'de'] }", plugins: PLUGIN }),
  'docs/1-fruit.md': `${page('Fruit')}Ripe.\n\n<div data-search="false">\n\nRepeated.\n\n</div>\n`,
  'docs/apple.md': page('Apple', 'sidebar_parent: 1-fruit'),
  'docs/lemon.md': page('Lemon', 'sidebar_parent: 1-fruit\nsidebar_section: Citrus'),
  'docs/lime.md': page('Lime', 'sidebar_parent: 1-fruit\nsidebar_section: Citrus\nsidebar_position: 1'),
  'docs/stone.md': page('Stone', 'sidebar_exclude: true'),
  'docs/pip.md': page('Pip', 'sidebar_parent: apple'),
});
let output: string;
beforeAll(async () => {
  output = await site.build();
});

it('nests the pages of one folder in the sidebar, and keeps one whose parent is wrong', () => {
  const outline = (items) => items.map(({ label, items: inner }) => (inner ? { [label]: outline(inner) } : label));
  expect(outline(site.data('/docs/apple/').props.sidebar.items)).toEqual([
    { Fruit: [{ Citrus: ['Lime', 'Lemon'] }, 'Apple'] },
    'Menu',
    'Pip',
  ]);
  expect(output).toMatch(/docs\/pip.md:3\s+The sidebar_parent "apple"/);
});

it("gives a plugin's page in the words of each locale, as an untranslated one", () => {
  expect(site.data('/docs/menu/').props.title).toBe('Menu');
  expect(site.data('/de/docs/menu/').props).toMatchObject({ title: 'Speisekarte', fallbackLang: 'en' });
});

it('shows an element with data-search="false", and leaves it out of the text for search', () => {
  expect(site.html('/docs/fruit/')).toContain('Repeated.');
  expect(site.read('text.json')).toContain('Ripe.');
  expect(site.read('text.json')).not.toContain('Repeated.');
});
