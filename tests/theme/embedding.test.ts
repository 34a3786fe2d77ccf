import { createRequire } from 'node:module';
import { Admonition, DocPage, Layout } from '@mapdocs/theme';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { chromium, newTab } from '../support/browser.ts';

const STYLES = createRequire(import.meta.url).resolve('@mapdocs/theme/styles.css');

const OWN_MARKUP = `<header class="own"><h1>App</h1><p><a href="#">Link</a> <code>code</code> <kbd>K</kbd> <mark>mark</mark></p>
  <button autofocus>Go</button><input><details><summary>More</summary></details><table><tr><td>Cell</table></header>`;

const page = createElement(DocPage, { title: 'Help' }, createElement('a', { href: '#' }, 'Themed'));
const layout = renderToStaticMarkup(createElement(Layout, { navbar: { title: 'Acme' } }, page));
const note = renderToStaticMarkup(createElement(Admonition, null, createElement('a', { href: '#' }, 'Themed')));

describe.skipIf(!chromium)("the theme's stylesheet in another app", () => {
  /** Every property of the app's own elements, but for the sizes that follow from what is within them. */
  const ownStyles = (tab) =>
    tab.locator('html, body, .own, .own *').evaluateAll((all) =>
      all.flatMap((element) => {
        const style = getComputedStyle(element);
        const names = [...style].filter((name) => !/^--|^(height|block-size)$|-origin$/.test(name));
        return names.map((name) => `${element.localName} ${name}: ${style.getPropertyValue(name)}`);
      }),
    );
  const styleOf = (locator, name: string) => locator.evaluate((element, key) => getComputedStyle(element)[key], name);

  test.for([
    ['a layout', layout],
    ['one component', note],
  ])("styles %s, and none of the app's own elements", async ([, markup]) => {
    const tab = await newTab({ reducedMotion: 'reduce' });
    await tab.setContent(`<!doctype html><html data-theme="dark"><div id="root">${OWN_MARKUP}${markup}</div>`);
    await tab.getByRole('button', { name: 'Go' }).focus();
    const before = await ownStyles(tab);
    await tab.addStyleTag({ path: STYLES });
    expect(await ownStyles(tab)).toEqual(before);
    expect(await styleOf(tab.getByText('Themed'), 'color')).toBe('rgb(95, 212, 196)');
    expect(await styleOf(tab.getByText('Themed'), 'fontFamily')).toContain('system-ui');
  });

  test('lets a layout that is the whole app fill the window', async () => {
    const tab = await newTab();
    await tab.setContent(`<!doctype html><div id="root">${layout}</div>`);
    await tab.addStyleTag({ path: STYLES });
    expect(await tab.locator('.md-layout').boundingBox()).toEqual({ x: 0, y: 0, width: 1400, height: 800 });
    expect(await styleOf(tab.locator('body'), 'backgroundColor')).toBe('rgb(255, 255, 255)');
  });
});
