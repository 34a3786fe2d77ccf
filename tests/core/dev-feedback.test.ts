import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { chromium, open } from '../support/browser.ts';
import { request } from '../support/request.ts';
import { bareConfig, bareSite } from './bare-site.ts';

const HOOKS = `
  finish: async (pages) => [
    { path: 'og/a.png', content: 'picture' },
    { path: 'feed', content: await pages.find(({ route }) => route.path === '/a/').html() },
  ]`;

describe.skipIf(!chromium)('what the dev server tells the author', () => {
  const site = bareSite({
    'mapdocs.config.ts': bareConfig('', HOOKS),
    'pages/index.txt': '[/broken] [/og/a.png]',
    'pages/broken.txt': '[/nothing] [/a]',
    'pages/a.txt': 'Healthy',
  });
  let origin = '';
  beforeAll(async () => void (origin = await site.dev()));

  it('serves every file of a finish hook, and accepts links to them', async () => {
    expect(JSON.parse((await request(origin, '/__mapdocs/status?path=/')).body).problems).toEqual([]);
    expect((await request(origin, '/og/a.png')).body).toBe('picture');
    expect((await request(origin, '/feed')).body).toContain('Healthy');
  });

  it('shows the problems of the page on screen, warnings too', async () => {
    const tab = await open(origin);
    await tab.getByRole('link', { name: '/broken' }).click();
    await tab.getByRole('alert').filter({ hasText: '/nothing' }).waitFor();
    await tab.getByRole('link', { name: '/a' }).click();
    await tab.getByRole('alert').waitFor({ state: 'detached' });
    site.write({ 'pages/a.txt': 'Healthy [#gone]' });
    await tab.getByRole('status').filter({ hasText: 'Broken anchor' }).waitFor();
  });

  it('swaps the stylesheet without a reload', async () => {
    const tab = await open(origin);
    site.write({ 'style.css': 'h1 { color: rgb(4, 5, 6) }' });
    await expect.poll(() => tab.locator('h1').evaluate((h1) => getComputedStyle(h1).color)).toBe('rgb(4, 5, 6)');
    site.write({ 'pages/index.txt': 'Edited' });
    await tab.getByText('Edited').waitFor();
    expect(tab.paths.filter((url) => url === '/')).toHaveLength(1);
  });

  it('follows a page that is renamed', async () => {
    const tab = await open(`${origin}/broken/`);
    fs.renameSync(path.join(site.dir, 'pages/broken.txt'), path.join(site.dir, 'pages/moved.txt'));
    await tab.waitForURL(`${origin}/moved/`);
  });

  it('shows one error over the last good page when a plugin cannot list its routes', async () => {
    const tab = await open(origin);
    const failing = "routes() { throw new Error('No routes today'); }";
    site.write({ 'mapdocs.config.ts': bareConfig("redirects: [{ from: '/old', to: '/a' }]", failing) });
    await tab.getByRole('alert').filter({ hasText: 'No routes today' }).waitFor();
    expect(await tab.getByRole('alert').locator('p').count()).toBe(1);
    await tab.getByText('Edited').waitFor();
  });

  it('keeps the last good page under an error, which clears once the package is installed', async () => {
    // The fixture's node_modules is shared, so this one gets a nearer folder of its own.
    const tab = await open(origin);
    site.write({ 'mapdocs.config.ts': `import 'absent';${bareConfig("title: 'Mended'", HOOKS)}` });
    await tab.getByRole('alert').filter({ hasText: '"absent" cannot be imported' }).waitFor();
    await tab.reload();
    await tab.getByText('Edited').waitFor();
    site.write({ '.mapdocs/node_modules/absent/index.js': '' });
    await tab.waitForFunction(() => document.title.endsWith('Mended'));
    expect(await tab.getByRole('alert').count()).toBe(0);
  });
});
