import { beforeAll, describe, expect, it } from 'vitest';
import { chromium, open, visit } from '../support/browser.ts';
import { serveMapperly } from '../support/mapperly.ts';

describe.skipIf(!chromium)('finding the way on the Mapperly site', () => {
  let origin = '';
  beforeAll(async () => {
    origin = await serveMapperly();
  });

  const focusedText = (tab) => tab.evaluate(() => document.activeElement.textContent);

  it('skips to the article, and starts there after a link', async () => {
    const tab = await open(`${origin}/docs/api/riok.mapperly.abstractions.mapperattribute/`);
    const isInArticle = () => tab.evaluate(() => document.activeElement.matches('article *'));
    for (const key of ['Tab', 'Enter', 'Tab']) await tab.keyboard.press(key);
    expect(await isInArticle()).toBe(true);
    await tab.locator('a[rel=next]').press('Enter');
    await tab.waitForURL((url) => !url.pathname.endsWith('.mapperattribute/'));
    await tab.keyboard.press('Tab');
    expect(await isInArticle()).toBe(true);
  });

  it('moves through a dropdown with the arrow keys, and returns to its button', async () => {
    const tab = await open(`${origin}/docs/configuration/mapper/`);
    await tab.getByText('Language: English').press('Enter');
    const visited = [];
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Home']) {
      await tab.keyboard.press(key);
      visited.push(await focusedText(tab));
    }
    expect(visited).toEqual(['English', 'Deutsch', 'English', 'Deutsch', 'English']);
    expect(await tab.evaluate(() => scrollY)).toBe(0);
    await tab.keyboard.press('Enter');
    expect(await focusedText(tab)).toBe('Language: English');
    expect(await tab.locator('.md-dropdown[open]').count()).toBe(0);
  });

  it('finds a rule by a short id, a keyword or its message, and explains an empty table', async () => {
    const tab = await open(`${origin}/docs/configuration/analyzer-diagnostics/`);
    const table = tab.locator('.dotnet-rules');
    async function find(text: string) {
      await tab.getByLabel('Filter the diagnostics').fill(text);
      return table.locator('tbody tr:visible td:first-child').allInnerTexts();
    }
    expect(await find('rmg20')).toEqual(['RMG020']);
    expect(await find('unmapped')).toEqual(expect.arrayContaining(['RMG012', 'RMG020']));
    const message = 'The member Isbn on the mapping source type Shop.Book is not mapped to any member on the mapping';
    expect(await find(message)).toEqual(['RMG020']);
    expect(await find('zebra')).toEqual([]);
    expect(await table.innerText()).toContain('No diagnostic matches');
    expect(await find('RMG017')).toEqual([]);
    await table.getByRole('link', { name: /retired/i }).click();
    await tab.waitForURL(/\?filter=RMG017#retired-ids$/);
  });

  it.for([
    ['/de/docs/getting-started/instalation/', '/de/docs/getting-started/installation/'],
    ['/docs/configuration/enums/', '/docs/configuration/enum/'],
    ['/docs/flatening.html', '/docs/configuration/flattening/'],
  ])('suggests first for %s the page that was meant', async ([address, meant]) => {
    const tab = await open(origin + address);
    expect(await tab.locator('main .md-card').first().getAttribute('href')).toBe(meant);
  });

  it('marks as English what a German page has not translated', async () => {
    const tab = await open(`${origin}/de/docs/category/usage-and-configuration/`);
    const languageOf = (selector: string) =>
      tab.locator(selector).evaluateAll((all) => [...new Set(all.map((element) => element.closest('[lang]').lang))]);
    expect(await languageOf('.md-cards strong, .md-cards span')).toEqual(['en']);
    expect(await tab.getByRole('note').innerText()).toContain('noch nicht übersetzt');

    await visit(tab, `${origin}/de/docs/category/api/`);
    expect(await languageOf('article, .md-sidebar a[href*="mapperattribute"]')).toEqual(['en']);
    expect(await tab.getByRole('note').innerText()).toContain('noch nicht übersetzt');

    await visit(tab, `${origin}/de/docs/configuration/mapper/`);
    expect(await languageOf('.md-toc a, .md-sidebar [aria-current]')).toEqual(['en']);
    expect(await languageOf('.md-sidebar a[href$="/installation/"]')).toEqual(['de']);
  });
});
