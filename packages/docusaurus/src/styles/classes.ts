import fs from 'node:fs';
import path from 'node:path';
import type { Draft } from '../config/draft.ts';
import { inSite, siteDir } from '../files.ts';

/** An item in the bar itself, and not in a dropdown or the mobile menu. */
const BAR_ITEM = '.md-nav-item:where(.md-navbar > nav > *, .md-navbar > nav > * > summary)';

/** The theme's selector for each of Docusaurus's classes, with the same weight. */
export const FRAME_CLASSES: Record<string, string> = {
  '.navbar': '.md-navbar',
  '.navbar__brand': '.md-brand:where(.md-navbar > *)',
  '.navbar__title': '.md-brand:where(.md-navbar > *) span',
  '.navbar__link': BAR_ITEM,
  '.navbar__link--active': `${BAR_ITEM}:where([aria-current])`,
  '.footer': '.md-footer',
  '.footer__title': '.md-eyebrow:where(.md-footer *)',
  '.footer__link-item': ':is(.md-footer-groups a)',
  '.footer__copyright': '.md-footer-credit',
};

export const CONTENT_CLASSES: Record<string, string> = {
  '.markdown': '.md-prose',
  '.theme-doc-markdown': '.md-prose',
};

/** The classes of Docusaurus's other markup, which mapdocs does not write. */
const UNMATCHED =
  /(?<![\w/])\.(?:menu|navbar-sidebar|table-of-contents|pagination-nav|breadcrumbs|DocSearch|token|prism-code|theme-(?!doc-markdown)(?:doc|code|admonition|edit|back)|docusaurus-)(?![a-z])|\[class[*^]=/g;

export function reportUnmatchedClasses({ customCss, report }: Draft): void {
  for (const file of customCss.map(inSite).filter((file) => fs.existsSync(file) && !file.includes('node_modules'))) {
    const css = fs.readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, '');
    const starts = [...new Set(css.match(UNMATCHED))].map((start) => `${start}…`);
    const name = path.relative(siteDir(), file).replaceAll(path.sep, '/');
    const advice = `Its rules for ${starts.join(', ')} match nothing. Restyle those parts with the theme's tokens.`;
    if (starts.length > 0) report.add(name, advice);
  }
}
