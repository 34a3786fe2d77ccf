import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { chromium, newTab, open, visit } from '../support/browser.ts';
import { bareConfig, bareSite, COUNTER } from './bare-site.ts';

const TALL = '<div style="height:3000px"></div>';
const files = {
  'mapdocs.config.ts': bareConfig("baseUrl: '/lib/', redirects: [{ from: '/old', to: '/b' }]"),
  'pages/index.txt': `<p>Only once</p> [/a] [/b#größe] [/old] [/tool-1.2.3] ${TALL} [/far] ${TALL}`,
  'pages/a.txt': `{{../Counter.js}} [/] [/a?tab=1] ${TALL}`,
  'pages/b.txt': `${TALL}<h2 id="größe">Größe</h2>${TALL}`,
  'pages/far.txt': 'Far',
  'pages/tool-1.2.3.txt': 'Dots',
  'Counter.js': COUNTER,
};

describe.skipIf(!chromium)('the router', () => {
  const site = bareSite(files);
  let root = '';
  beforeAll(async () => {
    await site.build();
    root = `${await site.serve()}/lib/`;
  });
  const link = (tab, name) => tab.getByRole('link', { name, exact: true });
  const heading = (tab) => expect.poll(() => tab.locator('h1').textContent());
  const scrollY = (tab) => tab.evaluate(() => window.scrollY);

  it("downloads a page's text once, and keeps it for Back", async () => {
    expect(site.html('/').split('Only once')).toHaveLength(2);
    const tab = await open(root);
    await link(tab, '/a').click();
    await heading(tab).toBe('a');
    await tab.goBack();
    await tab.getByText('Only once').waitFor();
    expect(tab.paths.filter((url) => url === '/lib/' || url === '/lib/page-data.json')).toEqual(['/lib/']);
    expect(tab.errors).toEqual([]);
  });

  it('moves without a reload, updates the head and hydrates components', async () => {
    const tab = await open(root);
    await link(tab, '/a').click();
    await tab.getByRole('button', { name: 'Count 0' }).click();
    await tab.getByRole('button', { name: 'Count 1' }).waitFor();
    expect(await tab.title()).toBe('a | Bare');
    expect(await tab.locator('link[rel=canonical]').getAttribute('href')).toBe('https://example.com/lib/a/');
    expect(await tab.evaluate(() => history.state.key)).toMatch(/^\w{6}$/);
    expect(tab.paths).not.toContain('/lib/a/');
  });

  it('takes a path with dots for a page, and follows a redirect', async () => {
    const tab = await open(root);
    await link(tab, '/tool-1.2.3').click();
    await heading(tab).toBe('tool-1.2.3');
    await tab.goBack();
    await link(tab, '/old').click();
    await tab.waitForURL(`${root}b/`);
    expect(tab.paths.filter((url) => url.endsWith('/'))).toEqual(['/lib/']);
  });

  it('scrolls to the hash or the top, not for a query, and back to where the reader was', async () => {
    const tab = await open(root);
    await link(tab, '/b#größe').click();
    await expect.poll(() => scrollY(tab)).toBeGreaterThan(2900);
    await tab.goBack();
    await link(tab, '/far').scrollIntoViewIfNeeded();
    await tab.evaluate(() => new Promise(requestAnimationFrame));
    const left = await scrollY(tab);
    await link(tab, '/far').click();
    await heading(tab).toBe('far');
    expect(await scrollY(tab)).toBe(0);
    await tab.goBack();
    await expect.poll(() => scrollY(tab)).toBe(left);

    await visit(tab, `${root}a/`);
    await tab.evaluate(() => scrollTo(0, 500));
    await link(tab, '/a?tab=1').dispatchEvent('click');
    await tab.waitForURL(`${root}a/?tab=1`);
    expect(await scrollY(tab)).toBe(500);
  });

  it.each(['a', 'a.html', 'a/index.html'])('shows the page at %s', async (spelling) => {
    const tab = await newTab();
    await tab.goto(`${root}${spelling}?x=1#y`);
    await tab.waitForURL(`${root}a/?x=1#y`);
    await heading(tab).toBe('a');
  });

  it('tries the stripped route where a host answers with the not-found page', async () => {
    const tab = await newTab();
    await tab.route('**/a.html', (route) =>
      route.fulfill({ status: 404, contentType: 'text/html', body: site.read('404.html') }),
    );
    await tab.goto(`${root}a.html`, { waitUntil: 'commit' });
    await tab.waitForURL(`${root}a/`);
    await visit(tab, `${root}nothing.html`);
    await heading(tab).toBe('Page Not Found');
  });

  it('prefetches visible links, and others once they are hovered', async () => {
    const tab = await open(root);
    await expect.poll(() => tab.paths).toContain('/lib/page-data/a.json');
    expect(tab.paths).not.toContain('/lib/page-data/far.json');
    await link(tab, '/far').dispatchEvent('mouseover');
    await expect.poll(() => tab.paths).toContain('/lib/page-data/far.json');
  });

  it.each([{ saveData: true }, { effectiveType: 'slow-2g' }])('prefetches nothing on %o', async (connection) => {
    const tab = await newTab();
    await tab.addInitScript((value) => Object.defineProperty(navigator, 'connection', { value }), connection);
    await visit(tab, root);
    await link(tab, '/a').hover();
    await tab.waitForTimeout(500);
    expect(tab.paths.filter((url) => url.includes('page-data'))).toEqual([]);
  });

  it('keeps the prerendered page, and does not reload, when its code is missing', async () => {
    const tab = await newTab();
    await tab.route('**/Counter-*.js', (route) => route.abort());
    await visit(tab, root);
    await link(tab, '/a').click();
    await expect.poll(() => tab.warnings.join()).toContain('Could not load the code of this page');
    expect(await tab.locator('h1').textContent()).toBe('a');
    await tab.waitForTimeout(500);
    expect(tab.paths.filter((url) => url === '/lib/a/')).toHaveLength(1);
  });

  it('warns and loads the page afresh after a deploy', async () => {
    const tab = await open(root);
    fs.appendFileSync(path.join(site.dir, 'Layout.jsx'), 'globalThis.deployed = true;');
    await site.build();
    await link(tab, '/far').click();
    await tab.waitForFunction(() => 'deployed' in globalThis && location.pathname === '/lib/far/');
    expect(tab.warnings.join()).toContain('loads it afresh');
  });
});
