import { beforeAll, expect, it } from 'vitest';
import { config, createSite } from '../support/site.ts';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>';

const site = createSite({
  'mapdocs.config.ts': config({
    site: "baseUrl: '/lib/'",
    docs: "showLastUpdateAuthor: true, sidebarPath: './sidebars.json'",
    theme:
      "navbar: { items: [{ label: 'N', href: 'pathname:///navbar/' }] }, footer: { links: [{ label: 'F', to: 'pathname:///footer/' }] }",
  }),
  'sidebars.json': '{ "docs": ["a", "b", "other", { "type": "link", "label": "S", "href": "pathname:///sidebar/" }] }',
  'docs/other.md': `import Link from '@docusaurus/Link';

[a](pathname:///prose/) <a href="pathname:///lib/tag/">b</a> <Link to="pathname:///link">c</Link>
<Link to="/flag/" data-noBrokenLinkCheck>d</Link>`,
  'docs/a.md': `---
image: ./card.svg
last_update: { author: Docs team }
---

import Logo from '/src/components/Logo';

<Logo />

<DocCardList items={[{ type: 'category', label: 'More', items: [{ type: 'link', label: 'B', href: '/docs/b' }] }]} />
`,
  'docs/b.md': '---\nimage: img/logo.svg\n---',
  'docs/card.svg': PICTURE,
  'static/img/logo.svg': PICTURE,
  'src/components/Logo.js': "import Logo from '/img/logo.svg';\nexport default () => <Logo id='logo' />;",
});

beforeAll(() => site.build(), 60_000);

it('imports by a path from the root of the site or of static/', () => {
  expect(site.html('/docs/a/')).toMatch(/<svg [^>]*id="logo"/);
});

it('finds the image of a shared link beside the page or in static/', () => {
  const imageOf = (route) => /og:image" content="https:\/\/example.com\/lib\/([^"]+)/.exec(site.html(route))[1];
  expect(site.read(imageOf('/docs/a/'))).toBe(PICTURE);
  expect(imageOf('/docs/b/')).toBe('img/logo.svg');
});

it('links cards that are given as sidebar items', () => {
  expect(site.html('/docs/a/')).toContain('href="/lib/docs/b/"><strong>More</strong><small>1 item');
});

it('names who last changed a page', () => {
  expect(site.html('/docs/a/')).toContain('Last updated by Docs team');
});

it('does not check links to what another tool puts beside the site', () => {
  for (const path of ['navbar/', 'footer/', 'sidebar/', 'prose/', 'tag/', 'link', 'flag/'])
    expect(site.html('/docs/other/')).toContain(`href="/lib/${path}"`);
});

it('says that a component cannot import Markdown', async () => {
  site.write({ 'docs/_a.md': '# A', 'src/pages/a.js': "export { default } from '../../docs/_a.md';" });
  expect((await site.run(['build'])).output).toMatch(/docs\/_a.md\s+JavaScript cannot import this Markdown file/);
});
