import { generate, quote } from '../files.ts';
import type { Options } from './draft.ts';

/** Writes the module that components get as `siteConfig`, with the defaults that they count on. Returns its path. */
export function generateSiteConfig(exported: Options): string {
  const { presets: _presets, plugins: _plugins, themes: _themes, ...config } = exported;
  const given = (config.themeConfig ?? {}) as Record<string, Options | undefined>;
  const themeConfig = {
    metadata: [],
    ...given,
    navbar: { items: [], hideOnScroll: false, ...given.navbar },
    colorMode: { defaultMode: 'light', disableSwitch: false, respectPrefersColorScheme: false, ...given.colorMode },
    prism: { additionalLanguages: [], ...given.prism },
    tableOfContents: { minHeadingLevel: 2, maxHeadingLevel: 3, ...given.tableOfContents },
  };
  const url = String(config.url).replace(/\/$/, '');
  const whole = { tagline: '', customFields: {}, titleDelimiter: '|', ...config, url, themeConfig };
  return generate('site-config.js', `export default ${quote(whole)};`);
}
