import { describe, expect, it } from 'vitest';
import { chromium, open } from '../support/browser.ts';
import { config, createSite } from '../support/site.ts';

describe.skipIf(!chromium)('switching the language under a base URL', () => {
  const site = createSite({
    'mapdocs.config.ts': config({
      site: "baseUrl: '/lib/', i18n: { locales: ['en', 'de', 'fr'] }",
      theme: "navbar: { items: [{ type: 'localeDropdown' }] }",
    }),
    'docs/debugging.md': '# Next debugging\n',
    'versions.json': '["1.0"]',
    'versioned_docs/version-1.0/debugging.md': '# Released debugging\n',
  });

  it.each(['serve', 'dev'])('keeps the page and its version, and never piles up prefixes, in %s', async (command) => {
    if (command === 'serve') await site.build();
    const root = `${await site[command]()}/lib/`;
    const tab = await open(`${root}de/docs/next/debugging/`);
    for (const [from, to, prefix] of [
      ['Deutsch', 'Français', 'fr/'],
      ['Français', 'English', ''],
    ]) {
      await tab.locator('summary').filter({ hasText: from }).press('Enter');
      await tab.getByRole('link', { name: to }).press('Enter');
      await tab.waitForURL(`${root}${prefix}docs/next/debugging/`);
      await tab.locator('html[data-hydrated]').waitFor({ state: 'attached' });
      expect(await tab.locator('h1').textContent()).toBe('Next debugging');
    }
    expect(tab.errors).toEqual([]);
  });
});
