import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { engines, hydrated, type Driver } from '../support/engines.ts';
import { serveMapperly } from '../support/mapperly.ts';

const GUIDE = '/docs/configuration/mapper/';
const SECOND_TAB = 'article [role=tab]:nth-child(2)';

let origin = '';
beforeAll(async () => {
  origin = await serveMapperly();
});

describe.for(engines)('the Mapperly site in $name', ({ isInstalled, start }) => {
  let driver: Driver;
  beforeAll(async () => {
    if (isInstalled) driver = await start();
  });
  afterAll(() => driver?.close());
  beforeEach(async ({ skip }) => {
    skip(!isInstalled);
    await driver.resize(1400, 900);
  });

  async function visit(route: string) {
    await driver.goto(origin + route);
    await hydrated(driver);
    await driver.evaluate(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => window.errors.push(message));
    });
  }
  const inPage = (run, argument?) => expect.poll(() => driver.evaluate(run, argument));
  const textOf = (selector: string) => inPage((query) => document.querySelector(query)?.textContent, selector);
  const pathname = () => inPage(() => location.pathname);
  const place = () => ({
    top: Math.round(scrollY),
    tab: document.querySelector('article [role=tab][aria-selected=true]')?.textContent,
    focus: document.activeElement.getAttribute('href'),
  });

  it('loads with its styles, and follows a link without a reload', async () => {
    await visit('/');
    await inPage(() => getComputedStyle(document.querySelector('header')).position).toBe('sticky');
    await inPage(() => getComputedStyle(document.body).margin).toBe('0px');
    await driver.click('header a[href="/docs/intro/"]');
    await textOf('nav [aria-current=page]:not(header *)').toMatch(/Introduction/);
    await inPage(() => window.errors).toEqual([]);
  });

  it('switches tabs, and has them, the position and the focus back after Back and a reload', async () => {
    await visit(GUIDE);
    await driver.click(SECOND_TAB);
    const chosen = await driver.evaluate(() => document.activeElement.textContent);
    await driver.press('ArrowLeft');
    await textOf('article [aria-selected=true]').not.toBe(chosen);
    await driver.press('ArrowRight');
    await driver.evaluate(() => document.querySelector('a[rel=next]').scrollIntoView({ block: 'center' }));
    await driver.evaluate(() => document.querySelector('a[rel=next]').focus());
    const left = await driver.evaluate(place);
    expect(left.tab).toBe(chosen);
    await driver.press('Enter');
    await pathname().toBe(left.focus);
    await driver.back();
    await inPage(place).toEqual(left);
    await driver.reload();
    await hydrated(driver);
    await inPage(place).toEqual(left);
  });

  it('goes to a section, and Back to where the reader was', async () => {
    await visit(GUIDE);
    await driver.evaluate(() => scrollTo(0, 500));
    await driver.click('.md-toc > div > ul > li:last-child > a');
    await inPage(() => Math.round(document.querySelector(':target')?.getBoundingClientRect().top)).toBeGreaterThan(60);
    await inPage(() => scrollY).toBeGreaterThan(1000);
    await driver.back();
    await inPage(() => Math.round(scrollY)).toBe(500);
  });

  it('searches by keyboard', async () => {
    await visit(GUIDE);
    await driver.press('Control+k');
    await driver.type('RMG020');
    await textOf('[role=option].md-search-target').toContain('RMG020');
    await driver.press('Enter');
    await textOf('h1').toContain('RMG020');
    await inPage(() => window.errors).toEqual([]);
  });

  it('opens the phone menu, goes to its main menu, and closes it on a link', async () => {
    await driver.resize(500, 800);
    await visit(GUIDE);
    await driver.click('[aria-label="Open navigation"]');
    await driver.click('dialog .md-menu-back');
    await driver.click('dialog nav a[href^="/docs/contributing/"]');
    await pathname().toContain('/docs/contributing/');
    await inPage(() => document.querySelectorAll('dialog').length).toBe(0);
    await inPage(() => document.documentElement.scrollWidth <= innerWidth).toBe(true);
  });

  it('switches to dark mode, and keeps it', async () => {
    const background = () => inPage(() => getComputedStyle(document.body).backgroundColor);
    await visit(GUIDE);
    await background().toBe('rgb(255, 255, 255)');
    await driver.click('[aria-label="Switch to dark mode"]');
    await visit('/');
    await background().toBe('rgb(18, 21, 27)');
  });
});
