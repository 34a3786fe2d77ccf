import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as theme from '../../packages/theme/dist/index.js';
import { chromium, newTab, settled, type Tab } from '../support/browser.ts';
import { violations } from './axe.ts';

const THEME = fileURLToPath(new URL('../../packages/theme', import.meta.url));
const PHONE = { width: 360, height: 740 };
/** What a window of 1280 by 720 leaves for a story, beside Storybook's sidebar and above its panel. */
const LAPTOP = { width: 1030, height: 380 };
const WIDE = { width: 1400, height: 900 };
/** A story may fix a switch of the toolbar only if its name says that it is about that switch. */
const ABOUT = { viewport: /phone/, direction: /right-to-left/, theme: /colour-toggle/, locale: /german/ };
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

/** Runs in the browser: shows a docs page. Its stories are drawn a moment later. */
async function showDocs(storyId: string): Promise<void> {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  await new Promise((resolve) => {
    channel.once('docsRendered', resolve);
    channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
  });
}

/** Runs in the browser. */
function docsFaults(): string[] {
  const faults: string[] = [];
  const page = document.querySelector('.sbdocs-content');
  if (!page?.checkVisibility() || document.body.matches('.sb-show-errordisplay')) return ['The page shows an error.'];
  if (!page.querySelector('h1 ~ p, h1 ~ div > p, h1 ~ * ~ p')) faults.push('The page has no description.');
  for (const story of page.querySelectorAll('.sb-story')) {
    if (!story.querySelector('.md-story > *')) faults.push(`${story.id} is empty: ${story.textContent}`);
    if (story.querySelector('.md-layout .md-status')) faults.push(`${story.id} has crashed.`);
  }
  const table = page.querySelector('.docblock-argstable');
  if (table?.getBoundingClientRect().right > innerWidth) faults.push('The table of props leaves the window.');
  for (const row of page.querySelectorAll('.docblock-argstable-body tr:has(td:nth-child(4))')) {
    const [name, description] = row.children;
    if (!description.textContent.includes('.')) faults.push(`The prop ${name.textContent} has no description.`);
  }
  return faults;
}

describe.skipIf(!chromium)('Storybook', () => {
  const outDir = fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-stories-'));
  let server: PreviewServer;

  beforeAll(async () => {
    const cli = path.join(THEME, 'node_modules/storybook/dist/bin/dispatcher.js');
    await promisify(execFile)(process.execPath, [cli, 'build', '--disable-telemetry', '--quiet', '-o', outDir], {
      cwd: THEME,
    });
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

  const entries = (type: 'story' | 'docs'): { id: string; title: string }[] => {
    const index = JSON.parse(fs.readFileSync(path.join(outDir, 'index.json'), 'utf8'));
    return Object.values(index.entries).filter((entry) => entry.type === type);
  };

  async function openPreview(globals = {}): Promise<Tab> {
    const tab = await newTab();
    await tab.goto(`${server.resolvedUrls!.local[0]}iframe.html`);
    await tab.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
    // The addon's own run of axe after each story would double the time.
    await tab.evaluate((all) => window.__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals: all }), {
      ...globals,
      a11y: { manual: true },
    });
    return tab;
  }

  /** Plays a story in a window of that size, unless it asks for a phone. Returns the switches that the story fixes. */
  async function checkStory(tab: Tab, id: string, size: typeof PHONE): Promise<Record<string, unknown>> {
    const fixed = await tab.evaluate(async (storyId) => {
      const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
      return story.storyGlobals;
    }, id);
    await tab.setViewportSize(fixed.viewport ? PHONE : size);
    const name = `${id} at ${size.width} px`;
    expect.soft(await tab.evaluate(play, id), name).toEqual([]);
    expect.soft(await tab.evaluate(collapsedCode), name).toEqual([]);
    expect
      .soft(await tab.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
      .toBeLessThanOrEqual(0);
    return fixed;
  }

  async function checkOnLaptop(): Promise<void> {
    const tab = await openPreview();
    for (const { id } of entries('story')) {
      // The table of contents is a column only in a wide window.
      const isWide = /^(page-tableofcontents|frame-layout--default)/.test(id);
      const fixed = await checkStory(tab, id, isWide ? WIDE : LAPTOP);
      for (const name of Object.keys(fixed)) expect.soft(id, `It fixes the ${name}`).toMatch(ABOUT[name]);
      expect.soft(await violations(tab, WHOLE_PAGE_RULES), id).toEqual([]);
    }

    await tab.evaluate(() => document.body.append(Object.assign(new Image(9, 9), { src: 'favicon.svg' })));
    expect(await violations(tab, WHOLE_PAGE_RULES), 'axe is at work').toEqual([expect.stringContaining('image-alt')]);
  }

  async function checkWithEverySwitchChanged(): Promise<void> {
    const switches = { theme: 'dark', direction: 'rtl', locale: 'de' };
    const tab = await openPreview(switches);
    for (const { id } of entries('story')) {
      const fixed = await checkStory(tab, id, PHONE);
      const shown = await tab.evaluate(() => {
        const { dataset, dir, lang } = document.documentElement;
        return { theme: dataset.theme, direction: dir, locale: lang };
      });
      expect.soft({ ...switches, ...fixed }, id).toMatchObject(shown);
    }
  }

  test('every story plays, fits, satisfies axe and follows the switches', { timeout: 400_000 }, async () => {
    expect(entries('story').length).toBeGreaterThan(100);
    // Storybook pauses after each story, so two tabs take little longer than one.
    await Promise.all([checkOnLaptop(), checkWithEverySwitchChanged()]);
  });

  test('every exported component has a docs page', () => {
    const components = Object.keys(theme).filter((name) => /^[A-Z]/.test(name));
    const pages = entries('docs').map(({ title }) => title.split('/').at(-1));
    expect(pages).toEqual(expect.arrayContaining([...components, 'Introduction', 'Tokens']));
  });

  test('every docs page is whole, and survives its controls', { timeout: 400_000 }, async () => {
    const tab = await openPreview();
    const unsetControls = tab.locator('.docblock-argstable button[id^=set-]');
    let controlsSet = 0;
    for (const { id } of entries('docs')) {
      await tab.evaluate(showDocs, id);
      await expect.poll(() => tab.evaluate(docsFaults), { message: id }).toEqual([]);
      controlsSet += await unsetControls.evaluateAll(async (buttons) => {
        for (const button of buttons) {
          button.click();
          await new Promise(requestAnimationFrame);
        }
        return buttons.length;
      });
      await settled(tab);
      expect.soft(await tab.evaluate(docsFaults), id).toEqual([]);
      expect.soft(tab.errors.splice(0), id).toEqual([]);
    }
    expect(controlsSet).toBeGreaterThan(40);
  });

  test('a control changes the story, and a list that starts as an empty object does not crash it', async () => {
    const tab = await openPreview();
    await tab.evaluate(showDocs, 'search-searchbox--docs');
    await tab.getByRole('radio', { name: 'failing' }).click();
    await tab.getByRole('combobox', { name: 'Search' }).fill('shape');
    await tab.getByRole('button', { name: 'Retry' }).waitFor();

    await tab.goto(tab.url().replace(/\?.*/, '?id=content-tabs--code&viewMode=story'));
    await tab.getByRole('tab').first().waitFor();
    await tab.evaluate(() => {
      const updatedArgs = { values: {}, className: 'updated' };
      window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', { storyId: 'content-tabs--code', updatedArgs });
    });
    await expect.poll(() => tab.locator('.updated [role=tab]').count()).toBe(2);
  });
});
