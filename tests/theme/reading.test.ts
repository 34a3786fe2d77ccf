import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { chromium, newTab, open, settled, topOf, visit } from '../support/browser.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { config, createSite } from '../support/site.ts';
import { violations } from './axe.ts';

const filler = 'A line of text that fills the page.\n\n'.repeat(40);
const row = (cell: (index: number) => string) => `|${Array.from({ length: 12 }, (_, index) => cell(index)).join('|')}|`;
const picture = (width: number, height: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><path d="M0 0h${width}v${height}z"/></svg>`;

const THEME = `
  announcementBar: { content: 'Now with C#!' },
  navbar: {
    title: 'Fixture',
    logo: { src: 'light.svg', srcDark: 'dark.svg' },
    items: [{ to: '/docs/slow#target', label: 'Target' }, { type: 'localeDropdown', position: 'right' }],
  },
  footer: { links: [{ title: 'More', items: [{ label: 'Paper', to: '/docs/paper' }] }], copyright: '© Fixture, Inc.' },
  customCss: 'src/site.css',
`;

const ELEMENT_RULES = `
  * { margin: 3px; box-sizing: content-box }
  img, svg { display: block; width: 100% }
  details { background: pink; padding: 2rem }
  summary::after, a::after { content: '!'; color: red }
  div, span, main, nav, header, footer, section, form { padding: 9px; border: 1px solid red }
  nav ul li a, p { color: red; font-size: 30px; text-transform: uppercase }
  ul, ol { list-style: square; display: flex }
  button, input, kbd { background: red; width: 200px }
`;

describe.skipIf(!chromium)('reading a site with the theme', () => {
  const site = createSite({
    'mapdocs.config.ts': config({ site: "i18n: { defaultLocale: 'en', locales: ['en', 'ar'] },", theme: THEME }),
    'src/site.css': ":root[data-theme='dark'] { --md-accent: #eeeeff }",
    'static/light.svg': picture(28, 28),
    'static/dark.svg': picture(28, 28),
    'docs/wide.svg': picture(2000, 500),
    'docs/small.svg': picture(200, 100),
    'docs/slow.mdx': `# Slow\n\n${filler}<img src="pathname:///slow.svg" alt="Slow" loading="eager" />\n\n## Target\n\n${filler}`,
    'docs/paper.md': `# Paper\n\n${row((index) => `Heading_${index}`)}\n${row(() => '-')}\n${row((index) => `\`LongIdentifier${index}\``)}

<details><summary>More</summary>

Folded text, with [a link](./slow.mdx).

</details>

\`\`\`text\n${'long '.repeat(60)}\n\`\`\`\n\n<pre>${'raw'.repeat(90)}</pre>`,
    'docs/pictures.md': `# Pictures\n\n![A map](./wide.svg)\n\n![A dot](./small.svg)\n\n[![Linked](./wide.svg)](./slow.mdx)

<svg role="img" aria-label="Drawn" viewBox="0 0 1500 100"><text y="50">Tiny words</text></svg>`,
    'docs/diagram.md': '# Diagram\n\n```mermaid\ngraph LR; A-->B\n```',
    // The real library takes longer to bundle than these tests take to run. Its drawings are sized like this one.
    'stand-ins/mermaid/index.js': `export default {
      initialize() {},
      render: async () => ({ svg: '<svg width="100%" style="max-width: 1200px; fill: red" viewBox="0 0 1200 90"></svg>' }),
    };`,
    'docs/group/sharp.md': '# C#\n\n## .NET\n\nText.\n\n```sh\nls\n```',
    'i18n/ar/docs/current/group/sharp.md': '# C#\n\n## .NET\n\n## API مرجع\n\nنص',
  });
  let root = '';
  beforeAll(async () => {
    await site.build({ NODE_PATH: path.join(site.dir, 'stand-ins') });
    root = await site.serve();
  });

  test('styles what is added to the page, and does not style the rest again', async () => {
    const tab = await open(`${root}/docs/paper/`);
    await settled(tab);
    const browser = tab.context().browser()!;
    await browser.startTracing(tab, { categories: ['devtools.timeline'] });
    const boxSizing = await tab.evaluate(() => {
      const added = ['.md-navbar', '.md-prose', 'body'].map((parent) =>
        document.querySelector(parent).appendChild(Object.assign(document.createElement('div'), { innerHTML: '<b>' })),
      );
      return added.map((element) => getComputedStyle(element).boxSizing);
    });
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const counts = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree').map(({ args }) => args.elementCount);
    expect(boxSizing).toEqual(['border-box', 'border-box', 'border-box']);
    expect(counts).not.toEqual([]);
    expect(Math.max(...counts)).toBeLessThan(40);
  });

  describe('a heading below an image that arrives late', () => {
    const ways = {
      'on a first load': (tab) => tab.goto(`${root}/docs/slow/#target`, { waitUntil: 'domcontentloaded' }),
      'after a link': async (tab) => (await visit(tab, `${root}/docs/paper/`), tab.getByText('Target').click()),
    };

    test.for([
      ['on a first load', 'auto'],
      ['on a first load', 'none'],
      ['after a link', 'none'],
    ])("stays in place %s, with the browser's scroll anchoring set to %s", async ([way, anchoring]) => {
      const tab = await newTab();
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await tab.route('**/slow.svg', async (route) => {
        await released;
        await route.fulfill({ contentType: 'image/svg+xml', body: picture(600, 880) });
      });
      // The browser's own anchoring must do with no script, and the router without it, as in Safari.
      if (anchoring === 'auto') await tab.route('**/assets/*.js', (route) => route.abort());
      await ways[way](tab);
      if (anchoring === 'none') await tab.locator('html[data-hydrated]').waitFor();
      const heading = tab.locator('#target');
      await expect.poll(() => topOf(heading)).toBeLessThan(120);
      await tab.evaluate((value) => (document.documentElement.style.overflowAnchor = value), anchoring);
      await settled(tab);
      const before = await topOf(heading);
      release();
      await tab.waitForFunction(() => document.querySelector('article img').height > 800);
      await settled(tab);
      expect(Math.abs((await topOf(heading)) - before)).toBeLessThanOrEqual(1);
    });
  });

  test('puts on paper all that scrolls or folds on screen, in light colours', async () => {
    const tab = await open(`${root}/docs/paper/`, { viewport: { width: 700, height: 900 } });
    await tab.getByRole('button', { name: 'Switch to dark mode' }).click();
    const linkColour = () =>
      tab
        .locator('details a[href*=slow]')
        .last()
        .evaluate((link) => getComputedStyle(link).color);
    await tab.emulateMedia({ media: 'print' });
    await expect.poll(linkColour).toBe('rgb(10, 110, 102)');
    expect(await tab.getByText('Folded text').isVisible()).toBe(true);
    const cutOff = await tab
      .locator('article *')
      .evaluateAll((all) =>
        all.filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML),
      );
    expect(cutOff).toEqual([]);

    await tab.emulateMedia({ media: 'screen' });
    await expect.poll(linkColour).toBe('rgb(238, 238, 255)');
    expect(await tab.getByText('Folded text').isVisible()).toBe(false);
  });

  test('overlaps nothing from right to left, and keeps the order of mixed text', async () => {
    const tab = await open(`${root}/ar/docs/group/sharp/`);
    expect(await tab.evaluate(layoutFaults)).toEqual([]);
    const [shortcut, icon] = [
      await tab.locator('.md-search kbd').boundingBox(),
      await tab.locator('.md-search > svg').boundingBox(),
    ];
    expect(icon.x - shortcut.x).toBeGreaterThan(150);

    /** The text as it stands on screen, from left to right. */
    const asSeen = (selector: string) =>
      tab.locator(selector).evaluate((element) => {
        const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode() as Text;
        const letters = [...text.data].map((letter, index) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + 1);
          return { letter, x: range.getBoundingClientRect().x };
        });
        return letters
          .sort((a, b) => a.x - b.x)
          .map(({ letter }) => letter)
          .join('');
      });
    expect(await asSeen('.md-sidebar [aria-current]')).toBe('C#');
    expect(await asSeen('.md-toc > div li:first-child')).toBe('.NET');
    expect(await asSeen('.md-toc > div li:last-child')).toMatch(/ API$/);
    expect(await asSeen('.md-announcement')).toBe('Now with C#!');
    expect(await asSeen('.md-footer-credit')).toBe('© Fixture, Inc.');
  });

  describe("a site's own CSS", () => {
    const frameStyles = (tab) =>
      tab
        .locator(
          ':is(.md-announcement, .md-navbar, .md-rail, .md-toc, .md-doc-head, .md-doc-footer, .md-footer, .md-code-actions) *',
        )
        .evaluateAll((all) =>
          all.map((element) => {
            const { display, background, padding, border, listStyle, textTransform, fontSize, boxSizing } =
              getComputedStyle(element);
            const after = getComputedStyle(element, '::after').content;
            const isDrawing = element.matches('svg *');
            return (
              isDrawing ||
              [
                element.localName,
                display,
                background,
                padding,
                border,
                listStyle,
                textTransform,
                fontSize,
                boxSizing,
                after,
              ].join()
            );
          }),
        );

    test('styles its pages by element, and leaves the frame unharmed', async () => {
      const tab = await open(`${root}/docs/group/sharp/`);
      const before = await frameStyles(tab);
      await tab.addStyleTag({ content: ELEMENT_RULES });
      expect(await frameStyles(tab)).toEqual(before);
      expect(await tab.locator('.md-brand img:visible').count()).toBe(1);
      expect(await tab.locator('article p').evaluate((text) => getComputedStyle(text).color)).toBe('rgb(255, 0, 0)');
    });

    test('styles the frame by class', async () => {
      const tab = await open(`${root}/docs/paper/`);
      await tab.addStyleTag({ content: '.md-navbar { background: rgb(1, 2, 3) }' });
      expect(await tab.getByRole('banner').evaluate((bar) => getComputedStyle(bar).backgroundColor)).toBe(
        'rgb(1, 2, 3)',
      );
    });
  });

  describe('a picture that is shown smaller than it is', () => {
    test('opens in a dialog by a click or by keyboard, and gives the focus back', async () => {
      const tab = await open(`${root}/docs/pictures/`);
      const map = tab.locator('article').getByRole('img', { name: 'A map' });
      await expect
        .poll(() => tab.locator('[data-enlargeable]').evaluateAll((all) => all.map((one) => one.alt ?? one.ariaLabel)))
        .toEqual(['A map', 'Drawn']);
      expect(await violations(tab)).toEqual([]);

      await map.click();
      const dialog = tab.getByRole('dialog', { name: 'A map' });
      await expect.poll(async () => (await dialog.locator('img').boundingBox()).width).toBeGreaterThan(1300);
      expect(await violations(tab)).toEqual([]);
      await dialog.getByRole('button', { name: 'Close' }).click();
      await dialog.waitFor({ state: 'detached' });

      await tab.getByRole('img', { name: 'Drawn' }).press('Enter');
      expect((await tab.locator('dialog svg').boundingBox()).width).toBe(1500);
      await tab.keyboard.press('Escape');
      await expect.poll(() => tab.evaluate(() => document.activeElement.ariaLabel)).toBe('Drawn');
      expect(tab.errors).toEqual([]);
    });

    test('may be a diagram, which keeps its colours and scrolls on a phone', async () => {
      const tab = await open(`${root}/docs/diagram/`, { viewport: { width: 360, height: 740 } });
      await tab.locator('.md-diagram[data-enlargeable]').click();
      expect((await tab.locator('dialog svg').boundingBox()).width).toBe(1200);
      expect(await tab.locator('dialog svg').evaluate((svg) => getComputedStyle(svg).fill)).toBe('rgb(255, 0, 0)');
      await tab.keyboard.press('ArrowRight');
      await expect.poll(() => tab.locator('dialog > div').evaluate((view) => view.scrollLeft)).toBeGreaterThan(0);
    });

    test('costs a page without pictures no request, and closes on Back', async () => {
      const tab = await open(`${root}/docs/paper/`);
      await settled(tab);
      expect(tab.paths.join()).not.toContain('enlarge');
      await tab.locator('.md-sidebar').getByText('Pictures').click();
      await tab.locator('img[data-enlargeable]').click();
      expect(tab.paths.join()).toContain('enlarge');
      await tab.goBack();
      await tab.locator('dialog').waitFor({ state: 'detached' });
    });
  });
});
