import fs from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';

const source = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong: with all its default rules and WCAG 2.2's in light mode, and with contrast in dark mode. */
export async function violations(page: Page, skipped: string[] = []): Promise<string[]> {
  // Under a name of its own, since Storybook's addon brings an axe too.
  if (!(await page.evaluate('window.ownAxe !== undefined'))) await page.evaluate(`${source};window.ownAxe = axe;0`);
  return page.evaluate(async (off) => {
    const root = document.documentElement;
    const before = root.dataset.theme;
    const rules = {
      'target-size': { enabled: true },
      ...Object.fromEntries(off.map((id) => [id, { enabled: false }])),
    };
    const found: string[] = [];
    for (const [theme, options] of Object.entries({ light: { rules }, dark: { runOnly: ['color-contrast'] } })) {
      root.dataset.theme = theme;
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
      const result = await window.ownAxe.run({ ...options, resultTypes: ['violations'] });
      for (const { id, nodes } of result.violations) {
        found.push(
          ...nodes.map(({ html, failureSummary }) => `${theme} ${id}: ${html.slice(0, 120)} ${failureSummary}`),
        );
      }
    }
    root.dataset.theme = before;
    return found;
  }, skipped);
}
