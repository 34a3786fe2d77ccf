import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { beforeAll, describe, expect, test } from 'vitest';
import { chromium, newTab, open, visit } from '../support/browser.ts';
import { createSearchSite } from './fixture.ts';

const site = createSearchSite();
let root;
beforeAll(async () => {
  await site.build();
  root = `${await site.serve()}/lib`;
});

const box = (tab) => tab.getByRole('combobox', { name: /^(Search|Suche)$/ });
const options = (tab) => tab.getByRole('listbox').getByRole('option');
const suggested = (tab) => options(tab).evaluateAll((links) => links.map((link) => link.pathname));
const results = (tab) => tab.locator('main ol a').evaluateAll((links) => links.map((link) => link.pathname));
const address = (tab) => tab.url().slice(root.length);
const shows = (tab, text) => tab.getByText(text).first().waitFor();
const BOILER = ['/lib/docs/api/boiler/', '/lib/search/'];

async function violations(tab) {
  await tab.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  return tab.evaluate(async () => (await axe.run('.md-search, main')).violations.map(({ id }) => id));
}

describe.skipIf(!chromium)('the search box', () => {
  test('loads nothing until it is hovered, then searches in a worker and leads to the marked section', async () => {
    const tab = await open(`${root}/docs/intro/`);
    expect([tab.workers(), tab.paths.filter((path) => path.includes('search-index'))]).toEqual([[], []]);
    await box(tab).hover();
    await expect.poll(() => tab.paths).toContain('/lib/search-index/index_lib_.json');
    await expect.poll(() => tab.workers().length).toBe(1);

    await box(tab).fill('fill kettle');
    await options(tab).filter({ hasText: 'Brewing' }).click();
    await expect.poll(() => tab.locator('main mark').allTextContents()).toEqual(['Fill', 'kettle', 'Kettle']);
    expect(address(tab)).toBe('/docs/drinks/tea/?_highlight=fill&_highlight=kettle#brew');
    expect(await tab.evaluate(() => scrollY)).toBeGreaterThan(500);
    expect(await options(tab).count()).toBe(0);

    await box(tab).fill('ファイル');
    await tab.locator('.md-search-target', { hasText: 'Welcome' }).waitFor();
    await tab.keyboard.press('Enter');
    await expect.poll(() => tab.locator('main mark').allTextContents()).toEqual(['ファイル']);
    await tab.goBack();
    await expect.poll(() => tab.locator('main mark').count()).toBe(3);
    expect(tab.errors).toEqual([]);
  });

  test('follows the combobox pattern', async () => {
    const tab = await open(`${root}/docs/intro/`);
    const active = async () =>
      tab.locator(`[id="${await box(tab).getAttribute('aria-activedescendant')}"]`).textContent();
    await tab.keyboard.press('Control+k');
    await tab.keyboard.type('crumpet');
    await expect.poll(() => options(tab).count()).toBe(8 + 1);
    await tab.locator('.md-search-target').waitFor();
    expect(await box(tab).getAttribute('aria-activedescendant')).toBeNull();
    expect(await box(tab).getAttribute('aria-expanded')).toBe('true');
    expect(await violations(tab)).toEqual([]);
    await tab.keyboard.press('ArrowUp');
    expect(await active()).toBe('See all results');

    await tab.keyboard.press('Escape');
    expect([await box(tab).getAttribute('aria-expanded'), await box(tab).inputValue()]).toEqual(['false', 'crumpet']);
    await tab.keyboard.press('ArrowDown');
    await tab.keyboard.press('ArrowDown');
    await tab.keyboard.press('ArrowDown');
    expect(await active()).toContain('Note 1');

    await box(tab).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    expect(await options(tab).count()).toBe(9);
    await tab.keyboard.press('Enter');
    await expect.poll(() => address(tab)).toBe('/docs/notes/n1/?_highlight=crumpet');

    await box(tab).click();
    await tab.mouse.click(700, 780);
    expect(await options(tab).count()).toBe(0);
    await tab.getByRole('button', { name: 'Clear search' }).click();
    expect(await box(tab).inputValue()).toBe('');
    await tab.keyboard.type('qwxzvkj');
    await shows(tab, 'No results');
    expect(await options(tab).count()).toBe(0);
  });

  test('gives the focus back when Escape follows the shortcut', async () => {
    const tab = await open(`${root}/docs/intro/`);
    await tab.locator('main a').last().focus();
    await tab.keyboard.press('Control+k');
    await tab.keyboard.press('Escape');
    expect(
      await tab
        .locator('main a')
        .last()
        .evaluate((link) => link === document.activeElement),
    ).toBe(true);
  });

  test('keeps what was typed before the scripts arrived', async () => {
    const tab = await newTab();
    const held = [];
    await tab.route('**/*.js', (route) => held.push(route));
    await tab.goto(`${root}/docs/intro/`, { waitUntil: 'commit' });
    await box(tab).fill('heats');
    await tab.route('**/*.js', (route) => route.continue());
    await Promise.all(held.map((route) => route.continue()));
    await expect.poll(() => suggested(tab)).toEqual(BOILER);
  });

  test('stays in the version, also on the results page after a reload', async () => {
    const tab = await open(`${root}/docs/1.0/intro/`);
    const pages = ['/lib/docs/1.0/api/boiler/', '/lib/docs/1.0/intro/'];
    await box(tab).fill('kettle');
    await expect.poll(async () => (await suggested(tab)).sort()).toEqual([...pages, '/lib/search/']);
    await tab.getByText('See all results').click();
    await expect.poll(() => address(tab)).toBe('/search/?q=kettle&version=docs%2F1.0%2F');
    await tab.reload();
    await expect.poll(async () => (await results(tab)).sort()).toEqual(pages);
    await shows(tab, 'These results are from version 1.0 LTS.');
    await shows(tab.getByRole('banner').locator('summary'), '1.0 LTS');
    await box(tab).fill('heats');
    await expect.poll(() => suggested(tab)).toEqual(['/lib/docs/1.0/api/boiler/', '/lib/search/']);
    await tab.keyboard.press('Escape');

    await tab.getByRole('link', { name: 'Search the latest version' }).click();
    await expect.poll(() => results(tab)).toContain('/lib/docs/intro/');
    await tab.getByRole('banner').locator('summary', { hasText: '2.0' }).click();
    await tab.getByRole('banner').getByRole('link', { name: '1.0 LTS' }).click();
    await expect.poll(() => address(tab)).toBe('/search/?q=kettle&version=docs%2F1.0%2F');
  });

  test('opens the best hit however soon Enter is pressed', async () => {
    const tab = await open(`${root}/docs/intro/`);
    const held = [];
    await tab.context().route('**/*.js', (route) => held.push(route));
    await box(tab).fill('KettleBoiler');
    await tab.keyboard.press('Enter');
    await tab.context().route('**/*.js', (route) => route.continue());
    await Promise.all(held.map((route) => route.continue()));
    await expect.poll(() => new URL(tab.url()).pathname).toBe('/lib/docs/api/boiler/');
  });

  test('offers the recent hits while it is empty, and forgets them on request', async () => {
    const tab = await open(`${root}/docs/intro/`);
    const key = 'mapdocs.recent-hits.v1:/lib/';
    await tab.evaluate((key) => localStorage.setItem(key, '[null, { "u": 1 }]'), key);
    for (const [query, page] of [
      ['heats', 'boiler'],
      ['brewing', 'tea'],
      ['boiler heats', 'boiler'],
    ]) {
      await box(tab).fill(query);
      await tab.keyboard.press('Enter');
      await tab.getByRole('heading', { level: 1, name: page }).waitFor();
      await visit(tab, `${root}/docs/intro/`);
    }
    expect(JSON.parse(await tab.evaluate((key) => localStorage.getItem(key), key))).toEqual([
      { u: '/lib/docs/api/boiler/', t: 'Boiler', b: ['api'] },
      { u: '/lib/docs/drinks/tea/', t: 'Brewing', s: 'Tea', h: '#brew', b: ['drinks'] },
    ]);

    await box(tab).focus();
    await expect.poll(() => suggested(tab)).toEqual(['/lib/docs/api/boiler/', '/lib/docs/drinks/tea/']);
    expect(await violations(tab)).toEqual([]);
    await tab.keyboard.press('ArrowUp');
    await tab.keyboard.press('Enter');
    await expect.poll(() => address(tab)).toBe('/docs/drinks/tea/#brew');

    await box(tab).click();
    await tab.getByRole('button', { name: 'Forget these' }).click();
    expect([await options(tab).count(), await tab.evaluate((key) => localStorage.getItem(key), key)]).toEqual([
      0,
      null,
    ]);
  });

  test.each([
    ['hangs', '**/search-index/**', () => {}],
    ['hangs for its own code', '**/*.js', () => {}],
    ['answers with a web page', '**/search-index/**', (route) => route.fulfill({ body: '<!doctype html>Sign in' })],
  ])('says in plain German that the network %s', async (_, files, answer) => {
    const tab = await newTab();
    await tab.clock.install();
    await visit(tab, `${root}/de/docs/intro/`);
    await tab.context().route(files, answer);
    await box(tab).fill('heats');
    await tab.clock.runFor(11_000);
    expect(await tab.locator('.md-search [role=alert] span').textContent()).toBe(
      'Die Suche konnte nicht geladen werden. Prüfen Sie die Verbindung, oder laden Sie die Seite neu.',
    );
  });

  test('keeps the page when Retry or Enter is pressed offline', async () => {
    const tab = await open(`${root}/docs/intro/`);
    await tab.context().setOffline(true);
    await box(tab).fill('heats');
    await tab.locator('.md-search').getByRole('button', { name: 'Retry' }).click();
    await box(tab).press('Enter');
    await shows(tab, 'Search could not be loaded.');
    expect([address(tab), await tab.locator('h1').textContent()]).toEqual(['/docs/intro/', 'Welcome']);

    await tab.context().setOffline(false);
    await tab.locator('.md-search').getByRole('button', { name: 'Retry' }).click();
    await tab.locator('a[href*="/api/boiler/?_highlight"]').waitFor();
  });

  test('searches within a context, and offers the rest when that has nothing', async () => {
    const tab = await open(`${root}/docs/api/boiler/`);
    await box(tab).fill('kettle');
    await expect.poll(() => suggested(tab)).toEqual(BOILER);
    expect(await tab.getByText('See all results within "API"').getAttribute('href')).toContain('ctx=docs%2Fapi');
    await box(tab).fill('leaves');
    await tab.getByText('See all results outside "API"').click();
    await expect.poll(() => results(tab)).toEqual(['/lib/docs/drinks/tea/']);
    await tab.getByLabel('Where to look').selectOption('API');
    await shows(tab.locator('main'), 'No results');
    expect(address(tab)).toBe('/search/?q=leaves&ctx=docs%2Fapi');
  });

  test('fits a phone, in German', async () => {
    const tab = await open(`${root}/de/docs/intro/`, { viewport: { width: 360, height: 640 }, hasTouch: true });
    await box(tab).tap();
    await tab.keyboard.insertText('Häusern');
    await expect.poll(() => suggested(tab)).toEqual(['/lib/de/docs/intro/', '/lib/de/search/']);
    const { x, width } = await tab.getByRole('listbox').boundingBox();
    expect([x >= 0, width > 290, x + width <= 360]).toEqual([true, true, true]);
    await tab.getByRole('button', { name: 'Abbrechen' }).tap();
    expect(await options(tab).count()).toBe(0);
  });

  test.each(['**/search-index/**', '**/search-index/data/**', '**/worker*.js'])(
    'reports a failed %s, and retries',
    async (files) => {
      const tab = await open(`${root}/docs/intro/`);
      await tab.context().route(files, (route) => route.fulfill({ status: 503 }));
      await box(tab).fill('heats');
      await shows(tab, 'Search could not be loaded.');
      await tab.context().unroute(files);
      await tab.getByRole('button', { name: 'Retry' }).click();
      await expect.poll(() => suggested(tab)).toEqual(BOILER);
    },
  );

  test('falls back on the results page when its own code is gone', async () => {
    const tab = await open(`${root}/docs/1.0/intro/`);
    await tab.context().route('**/*.js', (route) => route.fulfill({ status: 404 }));
    await box(tab).fill('heats');
    await shows(tab, 'Search could not be loaded.');
    await tab.context().unroute('**/*.js');
    await tab.keyboard.press('Enter');
    await expect.poll(() => results(tab).catch(() => [])).toEqual(['/lib/docs/1.0/api/boiler/']);
  });

  test('never lets a late answer replace a newer one', async () => {
    const tab = await open(`${root}/docs/intro/`);
    await tab.evaluate(() => {
      window.replies = '';
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener('message', ({ data }) => (window.replies += JSON.stringify(data)));
        }
      };
    });
    await box(tab).fill('heats');
    await expect.poll(() => suggested(tab)).toEqual(BOILER);
    const held = [];
    await tab.context().route('**/search-index/data/**', (route) => held.push(route));
    await box(tab).fill('leaves');
    await expect.poll(() => held.length).toBe(1);
    await box(tab).fill('heats title:boiler');
    await expect.poll(() => options(tab).locator('mark').allTextContents()).toEqual(['Boiler', 'Heats']);

    await Promise.all(held.map((route) => route.continue()));
    await tab.waitForFunction(() => window.replies.includes('Leaves'));
    await tab.evaluate(() => new Promise((done) => setTimeout(done, 200)));
    expect(await options(tab).locator('mark').allTextContents()).toEqual(['Boiler', 'Heats']);
  });
});

describe.skipIf(!chromium)('the results page', () => {
  test('follows typing, pages through results, and shows errors and markup as text', async () => {
    const tab = await open(`${root}/search/?q=crumpet`);
    await expect.poll(async () => (await results(tab)).length).toBe(20);
    await tab.getByRole('button', { name: 'Show more' }).click();
    await shows(tab, '25 results');
    expect(await violations(tab)).toEqual([]);

    await tab.getByLabel('Words to find').fill('<b>oops</b>:scones');
    await shows(tab, "unrecognised field '<b>oops</b>'");
    await shows(tab.locator('main ol'), '<img src=x onerror=alert(1)> Scones');
    await expect.poll(() => new URL(tab.url()).searchParams.get('q')).toBe('<b>oops</b>:scones');
    expect(await tab.locator('main :is(img, b)').count()).toBe(0);
    expect(tab.errors).toEqual([]);
  });

  test('leads from a dropped version to the latest, with a notice', async () => {
    const tab = await open(`${root}/search/?q=heats&version=docs/0.9/`);
    await shows(tab, 'Version 0.9 is not on this site. These results are from the latest version.');
    await expect.poll(() => results(tab)).toEqual(['/lib/docs/api/boiler/']);
    expect(tab.errors).toEqual([]);
  });

  test('works on the dev server, and follows an edit', async () => {
    const tab = await newTab();
    const origin = await site.dev();
    await visit(tab, `${origin}/lib/search/?q=heats`);
    await expect.poll(() => results(tab)).toEqual(['/lib/docs/api/boiler/']);
    site.write({ 'docs/api/boiler.md': '# Boiler\n\nIt whistles.' });
    await expect
      .poll(async () => {
        await visit(tab, `${origin}/lib/search/?q=whistles`);
        await shows(tab.locator('main'), /1 result|No results/);
        return results(tab);
      })
      .toEqual(['/lib/docs/api/boiler/']);
  });
});
