import fs from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { chromium, newTab, open, visit } from '../support/browser.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { MAPPERLY_BUILD, serveMapperly } from '../support/mapperly.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const INSTALLATION = '/docs/getting-started/installation/';

/** Every page, except those of another language that only repeat the English text. */
function routes(): string[] {
  const files = fs.readdirSync(MAPPERLY_BUILD, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('index.html'))
    .filter((file) => {
      const html = fs.readFileSync(`${MAPPERLY_BUILD}/${file}`, 'utf8');
      return html.includes('<main') && !html.includes('"fallbackLang"');
    })
    .map((file) => `/${file.replace(/index\.html$/, '')}`);
}

/** Runs in the browser. A tab's panel is measured right below the tabs, so each takes its turn there. */
function showPanels(index: number): boolean {
  let hasMore = false;
  for (const tabs of document.querySelectorAll('.md-tabs')) {
    const panels = [...tabs.querySelectorAll<HTMLElement>(':scope > [role=tabpanel]')];
    if (panels[index]) panels.forEach((panel, at) => (panel.hidden = at !== index));
    hasMore ||= index + 1 < panels.length;
  }
  for (const details of document.querySelectorAll('article details')) details.open = true;
  // As after a touch, which shows the wrap button.
  for (const block of document.querySelectorAll('.md-code')) block.toggleAttribute('data-overflows', true);
  return hasMore;
}

describe.skipIf(!chromium)('the Mapperly site at 360 px', () => {
  let origin = '';
  beforeAll(async () => {
    origin = await serveMapperly();
  });

  it('has no page that scrolls sideways, and no control that covers text', { timeout: 600_000 }, async () => {
    const all = routes();
    expect(all.length).toBeGreaterThan(150);
    const tab = await newTab(PHONE);
    await visit(tab, `${origin}/`);
    for (const route of all) {
      // Through the router, which is several times quicker than a load.
      await tab.evaluate(
        (href) => document.body.appendChild(Object.assign(document.createElement('a'), { href })).click(),
        route,
      );
      await tab.waitForFunction(
        (path) =>
          document.querySelector('link[rel=canonical]')?.href.endsWith(path) &&
          location.pathname === path &&
          document.querySelector('html[data-hydrated]'),
        route,
      );
      for (let panel = 0, hasMore = true; hasMore; panel++) {
        hasMore = await tab.evaluate(showPanels, panel);
        expect.soft(await tab.evaluate(layoutFaults), route).toEqual([]);
      }
    }
    expect(tab.errors).toEqual([]);
  });

  it('keeps the install command whole when it is wrapped', async () => {
    const tab = await open(origin + INSTALLATION, PHONE);
    const block = tab.locator('.md-code', { hasText: 'dotnet add package' }).first();
    await block.tap();
    await block.getByRole('button', { name: 'Wrap long lines' }).tap();
    expect(await block.locator('pre').evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
    expect(await tab.evaluate(layoutFaults)).toEqual([]);
  });

  it('would notice either fault', async () => {
    const tab = await open(origin + INSTALLATION, PHONE);
    await tab.addStyleTag({ content: '.md-code-actions { top: 0.75rem } h1 { width: 500px }' });
    const faults = (await tab.evaluate(layoutFaults)).join('\n');
    expect(faults).toMatch(/The page is \d+ px wide/);
    expect(faults).toContain('"Copy code" covers');
  });
});
