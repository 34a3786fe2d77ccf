// How soon the dev server shows a page, and an edit. `tsx bench/dev.ts [PAGES]`, after a build. Needs Chromium.
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { findProgram } from '../tests/support/tools.ts';
import { createBenchSite, start, timeBuild } from './site.ts';

const { chromium } = createRequire(new URL('../tests/', import.meta.url))(
  'playwright-core',
) as typeof import('../tests/node_modules/playwright-core');
const PAGES = Number(process.argv[2] ?? 1000);
const EDITS = 11;

const site = createBenchSite(PAGES);
const file = site.files[PAGES >> 1]!;
const executablePath = findProgram(
  ['chromium', 'chromium-browser'],
  'Install it, or set CHROMIUM.',
  process.env.CHROMIUM,
);
const browser = await chromium.launch({ executablePath });
const tab = await browser.newPage();

const started = performance.now();
const server = start(site, 'dev', '--port', '0');
const [line] = (await once(server.stdout, 'data')) as [Buffer];
await tab.goto(/http:\/\/[\d.:]+/.exec(line.toString())![0] + site.route(file), { waitUntil: 'commit' });
await tab.locator('h1').waitFor();
const firstPage = performance.now() - started;
await tab.locator('html[data-hydrated]').waitFor();

const edits: number[] = [];
while (edits.length < EDITS) {
  await setTimeout(500);
  const text = `Edit number ${edits.length}.`;
  const saved = performance.now();
  fs.appendFileSync(file, `\n${text}\n`);
  await tab.waitForFunction((wanted) => document.querySelector('main')?.textContent?.includes(wanted), text);
  edits.push(performance.now() - saved);
}
server.kill();
await browser.close();

const build = (await timeBuild(site)).seconds * 1000;
const show = (ms: number): string => `${ms.toFixed(0)} ms (${(ms / build).toFixed(2)} of a cold build)`;
console.log(`${PAGES} pages, with no cache`);
console.log(`First page: ${show(firstPage)}`);
console.log(`An edit, median of ${EDITS}: ${show(edits.sort((a, b) => a - b)[EDITS >> 1]!)}`);
