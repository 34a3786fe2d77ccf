import { beforeAll, describe, expect, it } from 'vitest';
import { chromium, open, settled, topOf } from '../support/browser.ts';
import { serveMapperly } from '../support/mapperly.ts';

const GUIDE = '/docs/configuration/mapper/';
const RULES = '/docs/configuration/analyzer-diagnostics/';

describe.skipIf(!chromium)("the reader's place on the Mapperly site", () => {
  let origin = '';
  beforeAll(async () => {
    origin = await serveMapperly();
  });

  const scrollY = (tab) => tab.evaluate(() => Math.round(window.scrollY));
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

  /** Follows the link, and checks after Back and after a reload that it is where it was, with the focus. */
  async function expectToComeBack(tab, link, check: () => Promise<unknown>) {
    await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const [top, title] = [await topOf(link), await tab.title()];
    await link.click();
    await expect.poll(() => tab.title()).not.toBe(title);
    for (const trip of [() => tab.goBack(), () => tab.reload()]) {
      await trip();
      await expect.poll(() => hasFocus(link)).toBe(true);
      await expect.poll(async () => Math.abs((await topOf(link)) - top)).toBeLessThanOrEqual(1);
      await check();
    }
    expect(tab.errors).toEqual([]);
  }

  it.for([1400, 360])('stays while the reader types a search or tabs through the navbar, at %i px', async (width) => {
    const tab = await open(origin + GUIDE, { viewport: { width, height: 740 } });
    await tab.evaluate(() => scrollTo(0, 2500));
    await tab.keyboard.press('Control+k');
    await tab.keyboard.type('enum');
    await tab.getByRole('option').first().waitFor();
    await tab.keyboard.press('ArrowDown');
    await tab.keyboard.press('Escape');
    await tab.locator('.md-brand').focus();
    for (let step = 0; step < 12 && (await tab.locator('.md-navbar :focus').count()); step++) {
      expect(await scrollY(tab)).toBe(2500);
      await tab.keyboard.press('Tab');
    }
  });

  it.for([1400, 360])('never has the focus or a heading under the navbar, at %i px', async (width) => {
    const tab = await open(origin + GUIDE, { viewport: { width, height: 740 } });
    const isUncovered = (element) => {
      const { left, top } = element.getClientRects()[0];
      return !document.elementFromPoint(left + 2, top + 2)?.closest('.md-navbar, .md-toc') && top > 0;
    };
    await tab.locator('a[rel=prev]').focus();
    for (let step = 0; step < 25; step++) {
      await tab.keyboard.press('Shift+Tab');
      const focused = tab.locator('a:focus, button:focus');
      if (await focused.count()) expect(await focused.evaluate(isUncovered), `step ${step}`).toBe(true);
    }
    const heading = tab.locator('article h2').nth(1);
    await heading.evaluate(({ id }) => (location.hash = id));
    expect(await heading.evaluate(isUncovered)).toBe(true);
  });

  it('comes back with the filter of the diagnostics, which is in the URL', async () => {
    const tab = await open(origin + RULES);
    const rules = tab.locator('.dotnet-rules tbody tr:visible a');
    await tab.getByLabel('Severity', { exact: true }).selectOption('Error');
    await tab.getByLabel('Filter the diagnostics').fill('member');
    const shown = await rules.allInnerTexts();
    await expectToComeBack(tab, rules.last(), async () => {
      expect(await rules.allInnerTexts()).toEqual(shown);
      expect(await tab.getByLabel('Filter the diagnostics').inputValue()).toBe('member');
      expect(new URL(tab.url()).search).toBe('?severity=error&filter=member');
    });
    const shared = await open(tab.url());
    await expect.poll(() => shared.locator('.dotnet-rules tbody tr:visible a').allInnerTexts()).toEqual(shown);
  });

  it('comes back with the tabs that were opened and the code that was wrapped', async () => {
    const tab = await open(origin + GUIDE, { viewport: { width: 500, height: 800 } });
    const generated = tab.getByRole('tab', { name: 'Generated code' });
    await generated.nth(0).click();
    await generated.nth(2).click();
    const block = tab.getByRole('tabpanel').first().locator('.md-code').first();
    await block.hover();
    await block.getByRole('button', { name: 'Wrap long lines' }).click();
    const chosen = () => tab.getByRole('tab', { selected: true }).allInnerTexts();
    const left = await chosen();
    await expectToComeBack(tab, tab.locator('a[rel=next]'), async () => {
      expect(await chosen()).toEqual(left);
      expect(await block.getByRole('button', { pressed: true }).count()).toBe(1);
    });
  });

  it('comes back from a search by keyboard with the focus where it was before', async () => {
    const tab = await open(origin + GUIDE);
    const link = tab.locator('article p a').nth(3);
    await link.focus();
    await tab.keyboard.press('Control+k');
    await tab.keyboard.type('flattening');
    await tab.keyboard.press('Enter');
    await tab.waitForURL(/flattening/);
    await tab.goBack();
    await expect.poll(() => hasFocus(link)).toBe(true);
  });

  it('comes back with the search results that were shown', async () => {
    const tab = await open(`${origin}/search/?q=map`);
    const results = tab.locator('main li a');
    for (const count of [40, 60]) {
      await tab.getByRole('button', { name: 'Show more' }).click();
      await expect.poll(() => results.count()).toBe(count);
    }
    await expectToComeBack(tab, results.nth(45), async () => expect(await results.count()).toBe(60));
  });

  it.for([
    ['the page', 'Enter', '/docs/configuration/flattening/', 'flattening'],
    ['the section that the address names', 'a click', `${RULES}#retired-ids`, 'retired ids'],
  ])('moves to a hit on %s by %s, and Back returns', async ([, way, route, query]) => {
    const tab = await open(origin + route, { viewport: { width: 1400, height: 500 } });
    const start = await scrollY(tab);
    await tab.mouse.wheel(0, start ? -1500 : 1500);
    await expect.poll(() => scrollY(tab)).toBe(Math.abs(start - 1500));
    await tab.getByRole('combobox', { name: /search/i }).fill(query);
    const [path, hash] = route.split('#');
    const ending = hash ? `[href$="#${hash}"]` : ':not([href*="#"])';
    const hit = tab.locator(`[role=option][href^="${path}"]${ending}`);
    await hit.hover();
    await (way === 'Enter' ? tab.keyboard.press('Enter') : hit.click());
    await tab.waitForURL(/_highlight/);
    await expect.poll(() => scrollY(tab)).toBe(start);
    await tab.goBack();
    await settled(tab);
    expect(await scrollY(tab)).toBe(Math.abs(start - 1500));
  });
});
