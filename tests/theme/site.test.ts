import { beforeAll, describe, expect, test } from 'vitest';
import { chromium, newTab, open, settled, visit } from '../support/browser.ts';
import { violations } from './axe.ts';
import { blockScripts, createFixture, heading, PHONE } from './fixture.ts';

const VERSION_KEY = 'mapdocs.version.v1:/lib/';

describe.skipIf(!chromium)('a site with the theme', () => {
  const site = createFixture();
  let root: string;
  beforeAll(async () => {
    await site.build();
    root = `${await site.serve()}/lib`;
  });

  describe('the frame', () => {
    test('hydrates with no error or shift, with the replacements and the CSS of the site, and satisfies axe', async () => {
      const tab = await newTab();
      // A busy machine may paint half of the HTML, which the rest then moves. So the scripts wait for a whole page.
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await tab.route('**/assets/*.js', (route) => released.then(() => route.continue()));
      await tab.goto(`${root}/docs/guide/`, { waitUntil: 'commit' });
      await tab.waitForFunction(() => document.readyState !== 'loading');
      await settled(tab);
      await tab.evaluate(() => {
        window.shifts = [];
        const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value)));
        observer.observe({ type: 'layout-shift' });
      });
      release();
      await tab.locator('html[data-hydrated]').waitFor();
      expect(await tab.getByRole('banner').innerText()).toMatch(/Fixture\s+Docs\s+Crash.*All well/s);
      expect(await tab.getByText('Was this helpful?').count()).toBe(1);
      expect(await tab.locator('.md-code').evaluate((code) => getComputedStyle(code).borderRadius)).toBe('3px');
      expect(await tab.locator('.md-brand img').getAttribute('src')).toBe('/lib/logo.svg');
      expect(await violations(tab)).toEqual([]);
      expect(await tab.evaluate(() => window.shifts)).toEqual([]);
      expect(tab.errors).toEqual([]);
    });

    test('moves the focus and announces the title on navigation, and skips to the content', async () => {
      const tab = await open(`${root}/`);
      await tab.keyboard.press('Tab');
      await tab.keyboard.press('Enter');
      expect(await tab.evaluate(() => document.activeElement!.id)).toBe('md-content');
      await tab.getByRole('link', { name: 'About' }).click();
      await expect.poll(() => tab.locator('#md-announcer').textContent()).toBe('About us | Fixture');
      expect(await tab.evaluate(() => document.activeElement!.id)).toBe('md-content');
    });

    test('hides the navbar past its height, and shows it on the way up and near the end', async () => {
      const tab = await open(`${root}/docs/guide/`);
      async function hiddenAt(top: number) {
        await tab.evaluate(
          (y) => new Promise((done) => (addEventListener('scroll', () => setTimeout(done, 50)), scrollTo(0, y))),
          top,
        );
        return (await tab.getByRole('banner').getAttribute('data-hidden')) !== null;
      }
      const states = [];
      for (const top of [50, 400, 300, 700, 99_999]) states.push(await hiddenAt(top));
      expect(states).toEqual([false, true, false, true, false]);
    });

    test('lists levels 2 to 3 and follows the reader', async () => {
      const tab = await open(`${root}/docs/guide/`);
      const contents = tab.getByRole('navigation', { name: 'On this page' });
      expect(await contents.getByRole('link').allInnerTexts()).toEqual(['First', 'Deeper', 'Last']);
      await contents.getByRole('link', { name: 'Deeper' }).click();
      await expect.poll(() => contents.locator('[aria-current]:visible').allInnerTexts()).toEqual(['Deeper']);
    });

    test('copies prerendered code, and the page as Markdown', async () => {
      const tab = await open(`${root}/docs/guide/`, { permissions: ['clipboard-read', 'clipboard-write'] });
      const clipboard = () => tab.evaluate(() => navigator.clipboard.readText());
      await tab.getByRole('button', { name: 'Copy code' }).click();
      await expect.poll(clipboard).toBe('const less = a < b;\n\ndone();');
      await tab.getByRole('button', { name: 'Copy as Markdown' }).click();
      await expect.poll(clipboard).toContain('## First');
    });

    test('copies where there is no clipboard API, as on plain HTTP', async () => {
      const tab = await open(`${root}/docs/guide/`, { permissions: ['clipboard-read', 'clipboard-write'] });
      await tab.evaluate(() => {
        window.realClipboard = navigator.clipboard;
        Object.defineProperty(navigator, 'clipboard', { value: undefined });
      });
      await tab.getByRole('button', { name: 'Copy code' }).click();
      await expect.poll(() => tab.locator('#md-announcer').textContent()).toBe('Copied');
      expect(await tab.evaluate(() => window.realClipboard.readText())).toContain('const less');
    });

    test('moves on from a page that the browser has translated', async () => {
      const tab = await open(`${root}/docs/tabs/`);
      await tab.evaluate(() => {
        const texts = document.evaluate('//*[@id="mapdocs:root"]//text()', document, null, 7);
        for (let index = 0; index < texts.snapshotLength; index++) {
          const text = texts.snapshotItem(index)!;
          text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.textContent }));
        }
      });
      await tab.getByRole('link', { name: 'Guide', exact: true }).click();
      await expect.poll(() => heading(tab)).toBe('Guide');
      expect(tab.errors).toEqual([]);
    });

    test('prints the text and every tab in light colours, without the frame', async () => {
      const tab = await open(`${root}/docs/guide/`);
      await tab.getByRole('button', { name: 'Switch to dark mode' }).click();
      await tab.emulateMedia({ media: 'print' });
      expect(await tab.getByRole('navigation').count()).toBe(0);
      expect(await tab.getByRole('tabpanel').count()).toBe(2);
      expect(await tab.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(255, 255, 255)');
    });

    test('offers the navbar, the sidebar and every tab on a phone with no JavaScript', async () => {
      const tab = await newTab({ ...PHONE, javaScriptEnabled: false });
      await tab.goto(`${root}/docs/guide/`);
      expect(await tab.getByRole('link', { name: 'Crash' }).isVisible()).toBe(true);
      expect(await tab.getByRole('tabpanel').count()).toBe(2);
      expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      await tab.getByRole('navigation', { name: 'Docs sidebar' }).getByRole('link', { name: 'Tabs' }).click();
      expect(await heading(tab)).toMatch(/^Tabs/);
    });

    test('locks the page behind the mobile menu, which closes on a link and in a wide window', async () => {
      const tab = await open(`${root}/docs/guide/`, { viewport: { width: 996, height: 600 } });
      const overflow = () => tab.evaluate(() => getComputedStyle(document.documentElement).overflowY);
      const button = tab.getByRole('button', { name: 'Open navigation' });
      await button.click();
      await expect.poll(overflow).toBe('hidden');
      await tab.getByRole('dialog').getByRole('link', { name: 'Tabs' }).click();
      await expect.poll(() => heading(tab)).toMatch(/^Tabs/);
      expect(await overflow()).toBe('scroll');
      await button.click();
      await tab.getByRole('dialog').waitFor();
      await tab.setViewportSize({ width: 997, height: 600 });
      await tab.getByRole('dialog').waitFor({ state: 'detached' });
      expect(await button.isVisible()).toBe(false);
    });

    test('fetches a large sidebar when the reader turns to it, and keeps the current page in view', async () => {
      const tab = await open(`${root}/big/part-3/page-230/`);
      const sidebar = tab.getByRole('navigation', { name: 'Docs sidebar' });
      const current = sidebar.locator('[aria-current]');
      expect(await sidebar.locator('a').count()).toBeLessThan(100);
      await current.focus();
      await expect.poll(() => sidebar.locator('a').count()).toBe(240);
      const { y } = (await current.boundingBox())!;
      expect([y > 60, y < 780]).toEqual([true, true]);
    });

    test('moves the part of a large sidebar along with the reader', async () => {
      const tab = await open(`${root}/big/part-3/page-230/`);
      const href = '/lib/big/part-0/page-010/';
      await tab.evaluate(
        (to) => document.body.appendChild(Object.assign(document.createElement('a'), { href: to })).click(),
        href,
      );
      const sidebar = tab.getByRole('navigation', { name: 'Docs sidebar' });
      const current = sidebar.locator(`[aria-current][href="${href}"]`);
      await expect.poll(() => current.isVisible()).toBe(true);
      expect(await sidebar.locator('a[href*="page-230"]').count()).toBe(0);
    });

    test('loads Mermaid only for a diagram, and redraws it in the other colour mode', async () => {
      const tab = await open(`${root}/docs/diagram/`);
      const drawing = () => tab.locator('.md-diagram svg').textContent();
      await expect.poll(drawing).toBe('neutral 15');
      await tab.getByRole('button', { name: 'Switch to dark mode' }).click();
      await expect.poll(drawing).toBe('dark 15');
      expect(site.html('/docs/guide/')).not.toMatch(/mermaid/i);
    });
  });

  describe('stored choices', () => {
    test('apply before the first paint: colour mode, dismissal and tab', async () => {
      const tab = await open(`${root}/docs/guide/`);
      await tab.getByRole('button', { name: 'Switch to dark mode' }).click();
      await tab.getByRole('button', { name: 'Close announcement' }).click();
      await tab.getByRole('tab', { name: 'PowerShell' }).click();
      const shown = async () => [
        await tab.locator('html').getAttribute('data-theme'),
        await tab.getByText('release').isVisible(),
        await tab.getByRole('tabpanel').locator('p').innerText(),
      ];
      await visit(tab, `${root}/docs/tabs/`);
      await expect.poll(shown).toEqual(['dark', false, 'PowerShell on the second page']);
      expect(tab.errors).toEqual([]);
      await blockScripts(tab);
      await tab.reload();
      expect(await shown()).toEqual(['dark', false, 'PowerShell on the second page']);
    });

    test('a dismissal of another announcement is dropped', async () => {
      const tab = await newTab();
      await tab.addInitScript(() => localStorage.setItem('mapdocs.announcement.v1', 'older'));
      await visit(tab, `${root}/`);
      const bar = tab.getByRole('region', { name: 'Announcement' });
      expect(await bar.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe('rgb(18, 52, 86)');
      expect(await bar.locator('b').isVisible()).toBe(true);
      await expect.poll(() => tab.evaluate(() => localStorage.length)).toBe(0);
    });

    test('work from page to page where storage is blocked', async () => {
      const tab = await newTab();
      await tab.addInitScript(() => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      });
      await visit(tab, `${root}/docs/guide/`);
      await tab.getByRole('button', { name: 'Switch to dark mode' }).click();
      await tab.getByRole('tab', { name: 'PowerShell' }).click();
      await tab.getByRole('link', { name: 'Tabs', exact: true }).click();
      await expect.poll(() => tab.getByRole('tabpanel').innerText()).toContain('PowerShell on the second page');
      expect(await tab.locator('html').getAttribute('data-theme')).toBe('dark');
      expect(tab.errors).toEqual([]);
    });

    test('a link into a closed tab opens it', async () => {
      const tab = await open(`${root}/docs/guide/#inside-a-tab`);
      await expect.poll(() => tab.getByRole('tab', { selected: true }).innerText()).toBe('PowerShell');
    });
  });

  describe('versions and languages', () => {
    test('the chosen version keeps the page, has a banner, and steers links and search outside the docs', async () => {
      const tab = await open(`${root}/docs/guide/`);
      const docsLink = () => tab.getByRole('link', { name: 'Docs', exact: true }).getAttribute('href');
      await tab.getByText('Version: 2.0').click();
      await tab.getByRole('link', { name: '1.0' }).click();
      await expect.poll(() => heading(tab)).toBe('Old guide');
      expect(await tab.getByRole('note').innerText()).toContain('for 1.0, which is no longer maintained');
      await visit(tab, `${root}/`);
      await expect.poll(docsLink).toBe('/lib/docs/1.0/guide/');
      expect(await tab.locator('input[name=version]').inputValue()).toContain('1.0');
      await visit(tab, `${root}/docs/next/only-next/`);
      expect(await docsLink()).toBe('/lib/docs/next/guide/');
      await tab.getByRole('link', { name: 'Go to the latest version (2.0)' }).click();
      expect(await tab.evaluate((key) => localStorage.getItem(key), VERSION_KEY)).toBe('{"default":"2.0"}');
    });

    test.each(['{"default":"0.1"}', 'null', '{'])('a preferred version of %s is cleared', async (stored) => {
      const tab = await newTab();
      await tab.addInitScript(([key, value]) => localStorage.setItem(key, value), [VERSION_KEY, stored]);
      await visit(tab, `${root}/`);
      await expect.poll(() => tab.evaluate(() => localStorage.length)).toBe(0);
      expect(await tab.getByRole('link', { name: 'Docs', exact: true }).getAttribute('href')).toBe('/lib/docs/guide/');
    });

    test('another language keeps the query and the hash, and translates the frame', async () => {
      const tab = await open(`${root}/docs/guide/?a=1#first`);
      await tab.getByText('Language: English').press('Enter');
      await tab.getByRole('link', { name: 'Deutsch' }).press('Enter');
      await tab.waitForURL(`${root}/de/docs/guide/?a=1#first`);
      expect(await tab.locator('body').innerText()).toMatch(/Anleitung.*Inhalt.*noch nicht übersetzt.*Tipp.*Mehr/is);
      expect(await tab.locator('article').getAttribute('lang')).toBe('en');
    });

    test('a right-to-left language mirrors the frame, and keeps English text and code as they are', async () => {
      const tab = await open(`${root}/ar/docs/guide/`);
      expect((await tab.locator('.md-sidebar').boundingBox())!.x).toBeGreaterThan(1000);
      expect(await tab.locator('article').evaluate((text) => getComputedStyle(text).direction)).toBe('ltr');
      await tab.setViewportSize(PHONE.viewport);
      expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    });
  });

  describe('errors', () => {
    test('a crash shows its causes under the title "Page Error", until Try again or another page', async () => {
      const tab = await open(`${root}/crash/`);
      await tab.getByRole('button', { name: 'Blow' }).click();
      expect([await heading(tab), await tab.title()]).toEqual(['This page crashed', 'Page Error']);
      expect(await tab.getByRole('alert').innerText()).toBe('It blew.\n\nCause: Too much current.');
      await tab.getByRole('button', { name: 'Try again' }).click();
      expect([await heading(tab), await tab.title()]).toEqual(['Fragile', 'Fragile | Fixture']);
      await tab.getByRole('button', { name: 'Blow' }).click();
      await tab.getByRole('link', { name: 'Docs', exact: true }).click();
      await expect.poll(() => tab.title()).toBe('Guide | Fixture');
    });

    test('a page whose code is missing keeps its text, and Retry mends it', async () => {
      const tab = await newTab();
      await tab.route('**/assets/Tabs-*.js', (route) => route.abort());
      await visit(tab, `${root}/docs/tabs/`);
      expect(await heading(tab)).toMatch(/^Tabs/);
      await tab.unrouteAll();
      await Promise.all([tab.waitForEvent('load'), tab.getByRole('button', { name: 'Retry' }).click()]);
      await tab.locator('html[data-hydrated]').waitFor();
      expect(await tab.getByRole('alert').count()).toBe(0);
    });

    test('the not-found page suggests pages with a name like the address', async () => {
      const tab = await open(`${root}/docs/moved/diagramm`);
      expect(await heading(tab)).toBe('Page not found');
      await tab.getByRole('main').getByRole('link', { name: 'Diagram' }).click();
      await expect.poll(() => heading(tab)).toBe('Diagram');
    });
  });
});
