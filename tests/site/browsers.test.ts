import fs from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { MAPPERLY_BUILD } from '../support/mapperly.ts';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');

/** An older browser ignores these, and the page is whole without them. */
const OPTIONAL = [
  'scrollbar-color',
  'scrollbar-width',
  'overflow-anchor',
  'text-wrap',
  'text-size-adjust',
  'details-content',
  'content-visibility',
];

const manual = fs.readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
const [, chrome, firefox, safari] = /Chrome (\d+), Firefox (\d+) (?:and|or) Safari (\d+(?:\.\d+)?)/.exec(manual)!;

const read = (extension: string) =>
  fs
    .readdirSync(MAPPERLY_BUILD, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension))
    .map((file) => fs.readFileSync(`${MAPPERLY_BUILD}/${file}`, 'utf8'))
    .join('\n');

/** The features of a group of MDN's data that the code uses. `spell` gives the text by which one is known. */
const used = (group, code: string, spell: (name: string) => string) =>
  Object.entries(group).filter(
    ([name]) => name !== '__compat' && new RegExp(spell(name.replace(/_static$/, ''))).test(code),
  );

function features() {
  const [styles, scripts] = [read('.css'), read('.js')];
  const owners = { ...javascript.builtins, AbortSignal: api.AbortSignal, URL: api.URL };
  return [
    ['nesting, in the stylesheet that an app imports', css.selectors.nesting],
    ...used(css.properties, styles, (name) => `[{;]${name}:`),
    ...used(css.selectors, styles, (name) => `:${name}[({: ,][^;}]*\\{|:${name}\\{`),
    ...used(css['at-rules'].media, styles, (name) => `@media[^{]*\\(${name}[:)]`),
    ...used(css.types.color, styles, (name) => `[:, ]${name}\\(`),
    ...Object.entries(owners).flatMap(([owner, members]) =>
      used(members, scripts, (name) => `\\b${owner}\\.${name}\\(`),
    ),
    ...['Array', 'String'].flatMap((owner) => used(owners[owner], scripts, (name) => `\\.${name}\\(`)),
  ];
}

function tooNewFor(browsers: Record<string, string>): string[] {
  return features().flatMap(([name, { __compat }]) => {
    const lacking = Object.entries(browsers).filter(([browser, version]) => {
      const versions = [__compat.support[browser]].flat().filter(({ flags }) => !flags);
      return !versions.some(
        ({ version_added }) => parseFloat(String(version_added).replace('≤', '')) <= Number(version),
      );
    });
    return lacking.length > 0 && !OPTIONAL.includes(name) ? [`${name}: ${lacking.join(' ')}`] : [];
  });
}

it('uses no CSS or built-in function that is newer than the browsers that the manual names', () => {
  expect(tooNewFor({ chrome, firefox, safari })).toEqual([]);
});

it('would notice a browser that is too old', () => {
  expect(tooNewFor({ chrome: '111' })).toContain('scripting: chrome,111');
});
