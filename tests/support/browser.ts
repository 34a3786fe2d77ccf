import {
  chromium as playwright,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { findProgram } from './tools.ts';

/** Use as `describe.skipIf(!chromium)`. */
export const chromium = findProgram(
  ['chromium', 'chromium-browser', 'google-chrome'],
  'Install it (on Debian: apt-get install chromium), or set CHROMIUM to the path of a Chrome executable.',
  process.env.CHROMIUM,
);

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export interface Tab extends Page {
  /** Uncaught errors and console errors. */
  errors: string[];
  warnings: string[];
  /** The paths that were requested, in order. */
  paths: string[];
}

/** A tab in a fresh profile, closed when the test ends. */
export async function newTab(options: BrowserContextOptions = {}): Promise<Tab> {
  browser ??= playwright.launch({
    executablePath: chromium,
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const context = await (await browser).newContext({ viewport: { width: 1400, height: 800 }, ...options });
  onTestFinished(() => context.close());
  const tab: Tab = Object.assign(await context.newPage(), { errors: [], warnings: [], paths: [] });
  context.on('request', (request) => tab.paths.push(new URL(request.url()).pathname));
  tab.on('pageerror', (error) => tab.errors.push(error.message));
  tab.on('console', (message) => {
    if (message.type() === 'error') tab.errors.push(message.text());
    if (message.type() === 'warning') tab.warnings.push(message.text());
  });
  return tab;
}

/** Loads a page of a mapdocs site and waits until it has hydrated. */
export async function visit(tab: Page, url: string): Promise<void> {
  await tab.goto(url);
  await tab.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

export async function open(url: string, options?: BrowserContextOptions): Promise<Tab> {
  const tab = await newTab(options);
  await visit(tab, url);
  return tab;
}

/** Waits until what has changed has been laid out, observed and painted. */
export const settled = (tab: Page) =>
  tab.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** An element's distance from the top of the window. */
export const topOf = (locator: Locator) => locator.evaluate((element) => element.getBoundingClientRect().top);
