import { beforeAll, describe, expect, test } from 'vitest';
import { chromium, open } from '../support/browser.ts';
import { createSite } from '../support/site.ts';
import { docusaurusSite } from './docusaurus-site.ts';

const config = `import { defineConfig } from '@mapdocs/core';
import docs from '@mapdocs/plugin-docs';
import search from '@mapdocs/search/plugin';
import theme from '@mapdocs/theme/plugin';

export default defineConfig({
  title: 'Kettle',
  url: 'https://example.com',
  baseUrl: '/kettle/',
  i18n: { defaultLocale: 'en', locales: ['en', 'de'] },
  redirects: [{ from: '/docs/old', to: '/docs/start' }],
  plugins: [
    docs({ sidebarPath: './sidebars.js', editUrl: 'https://example.com/kettle/edit/main/' }),
    search(),
    theme({
      navbar: {
        title: 'Kettle',
        items: [
          { type: 'docSidebar', sidebarId: 'guides', label: 'Guides' },
          { type: 'docsVersionDropdown', position: 'right' },
          { type: 'localeDropdown', position: 'right' },
        ],
      },
      footer: { style: 'dark', copyright: '© Kettle' },
      customCss: './src/css/custom.css',
    }),
  ],
});
`;

describe('a Docusaurus site with a config of its own, and without @mapdocs/docusaurus', () => {
  const site = createSite({ ...docusaurusSite, 'mapdocs.config.ts': config });
  beforeAll(async () => expect(await site.build()).toContain('0 warnings'));

  test.each([
    ['/docs/start/', 'Welcome to 1.0'],
    ['/docs/old/', '/kettle/docs/start/'],
    ['/docs/next/start/', 'id="setup"'],
    ['/docs/next/start/', 'href="/kettle/docs/next/guides/boiling/#heat"'],
    ['/docs/next/category/guides/', 'Up to 100 degrees.'],
    ['/docs/next/care/', 'md-card'],
    ['/docs/next/tags/basics/', 'The basics'],
    ['/about/', 'About us'],
    ['/', '<meta name="kettle" content="yes"/>'],
    ['/de/about/', 'Über uns'],
    ['/de/docs/next/guides/boiling/', 'Kochen'],
    ['/de/docs/next/guides/boiling/', '>Alltag<'],
    ['/de/', '>Anleitungen<'],
    ['/de/', '>Weiterlesen<'],
  ])('%s holds %s', (route, text) => expect(site.html(route)).toContain(text));

  test.skipIf(!chromium)('works in a browser', async () => {
    const tab = await open(`${await site.serve()}/kettle/`);
    await tab.getByText('At /kettle/').waitFor();
    await tab.getByRole('img', { name: 'A kettle' }).waitFor();
    expect(await tab.locator('main').evaluate((main) => getComputedStyle(main).padding)).toBe('40px');
    expect(await tab.locator('h1').evaluate((title) => getComputedStyle(title).color)).toBe('rgb(1, 2, 3)');
    await tab.getByRole('link', { name: 'Read on' }).click();
    await tab.getByRole('link', { name: 'Edit this page' }).waitFor();

    const next = await open(tab.url().replace('/docs/', '/docs/next/'));
    await next.getByRole('tab', { name: 'macOS' }).click();
    await next.getByText('Even more').click();
    const text = await next.locator('article').innerText();
    const parts = ['2 litres', 'Close the lid', 'New style', 'Old style', 'brew', 'fill.js', 'steep(3)', 'Folded away'];
    for (const part of parts) expect(text).toContain(part);
    expect(text).not.toMatch(/:::|highlight-next-line|comment|apt install|Hidden at first/);
    const loaded = () => next.$$eval('article img', (images) => images.filter((image) => image.naturalWidth).length);
    await expect.poll(loaded).toBe(3);
    expect([...tab.errors, ...next.errors]).toEqual([]);
  });
});
