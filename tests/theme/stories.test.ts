import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromium, newTab } from '../support/browser.ts';
import { violations } from './axe.ts';

const THEME = fileURLToPath(new URL('../../packages/theme', import.meta.url));
const SIZES = { phone: { width: 360, height: 740 }, desktop: { width: 1400, height: 900 } };
/** A story shows a part of a page. */
const WHOLE_PAGE_RULES = ['landmark-one-main', 'page-has-heading-one', 'region'];

/** Runs in the browser: shows a story, runs its interactions, and returns what went wrong. */
function play(storyId: string): Promise<string[]> {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const faults: string[] = [];
  const events = ['playFunctionThrewException', 'storyThrewException', 'storyErrored', 'unhandledErrorsWhilePlaying'];
  const record = (error) => faults.push(error.message ?? JSON.stringify(error));
  for (const event of events) channel.on(event, record);
  return new Promise((resolve) => {
    channel.on('storyFinished', function finish(result) {
      if (result.storyId !== storyId) return;
      channel.off('storyFinished', finish);
      for (const event of events) channel.off(event, record);
      resolve(result.status === 'success' || faults.length > 0 ? faults : [result.status]);
    });
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** Runs in the browser. Containment leaves a block no width where its content should give it one. */
const collapsedCode = (): string[] =>
  [...document.querySelectorAll('.md-code pre')]
    .filter((pre) => pre.checkVisibility() && pre.clientWidth < 100)
    .map((pre) => pre.textContent);

describe.skipIf(!chromium)('Storybook', () => {
  const outDir = fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-stories-'));
  let server: PreviewServer;

  beforeAll(async () => {
    const cli = path.join(THEME, 'node_modules/storybook/dist/bin/dispatcher.js');
    await promisify(execFile)(process.execPath, [cli, 'build', '--test', '--quiet', '-o', outDir], { cwd: THEME });
    server = await preview({
      configFile: false,
      logLevel: 'silent',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    });
  });

  afterAll(async () => {
    await server?.close();
    fs.rmSync(outDir, { recursive: true, force: true });
  });

  test(
    'every story renders, passes its interactions, fits its window and satisfies axe',
    { timeout: 400_000 },
    async () => {
      const ids = Object.keys(JSON.parse(fs.readFileSync(path.join(outDir, 'index.json'), 'utf8')).entries);
      expect(ids.length).toBeGreaterThan(60);
      const tab = await newTab();
      await tab.goto(`${server.resolvedUrls!.local[0]}iframe.html?globals=a11y.manual:!true`);
      await tab.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);

      for (const id of ids) {
        const size = await tab.evaluate(async (storyId) => {
          const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
          return story.storyGlobals.viewport?.value;
        }, id);
        await tab.setViewportSize(SIZES[size] ?? SIZES.desktop);
        expect.soft(await tab.evaluate(play, id), id).toEqual([]);
        expect.soft(await violations(tab, WHOLE_PAGE_RULES), id).toEqual([]);
        expect.soft(await tab.evaluate(collapsedCode), id).toEqual([]);
        expect
          .soft(await tab.evaluate(() => document.documentElement.scrollWidth - innerWidth), id)
          .toBeLessThanOrEqual(0);
      }

      await tab.evaluate(() => document.body.append(Object.assign(new Image(9, 9), { src: 'favicon.svg' })));
      expect(await violations(tab, WHOLE_PAGE_RULES), 'axe is at work').toEqual([expect.stringContaining('image-alt')]);
    },
  );
});
