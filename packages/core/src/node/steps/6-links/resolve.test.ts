import fc from 'fast-check';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pathKey } from '../2-routes/output-paths.ts';
import { authoredHref, localeOf, pageDataUrl, pageHref } from '../../../shared/paths.ts';
import { createLinkResolver } from './resolve.ts';

const locales = ['en', 'de'].map((name) => ({ name }));
const segment = fc.constantFrom(
  'a',
  'debugging',
  'design',
  'Quick Start',
  'größe',
  'tool-1.2.3',
  'RMG060',
  '100%',
  'c#',
  "it's",
  '設定',
);
const name = fc.array(segment, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
const sites = fc
  .record({ baseUrl: fc.constantFrom('/', '/lib/', '/docs/'), trailingSlash: fc.boolean() })
  .map((urls) => ({ ...urls, dir: '/site', defaultLocale: 'en', locales }));
const locale = fc.constantFrom('en', 'de');
const check = (property) => fc.assert(property, { seed: 7, numRuns: 300 });
const encode = (path) => path.split('/').map(encodeURIComponent).join('/');

function setUp(site, names) {
  const route = (name, locale) => ({
    path: pageHref(site, `docs/${name}`, locale),
    locale,
    source: { file: `/site/docs/${name}.md`, root: 'docs' },
  });
  const routes = new Map(
    names.flatMap((name) => ['en', 'de'].map((locale) => route(name, locale))).map((it) => [pathKey(it.path), it]),
  );
  const { resolve } = createLinkResolver(site, {
    routes,
    redirects: new Map(),
    fileKeys: new Set([`${site.baseUrl}img/a b.png`]),
  });
  return { route, resolve };
}

describe('link resolution', () => {
  it('reaches a page by every spelling of its file, within the locale', () => {
    check(
      fc.property(sites, name, name, locale, (site, from, to, locale) => {
        const { route, resolve } = setUp(site, [from, to]);
        const relative = posix.relative(posix.dirname(`/${from}`), `/${to}.md`);
        for (const target of [
          `./${encode(relative)}`,
          encode(relative),
          `/${encode(to)}.md`,
          `@site/docs/${encode(to)}.md`,
        ]) {
          const { href, missing } = resolve(route(from, locale), { kind: 'file', target: `${target}#x` });
          expect([decodeURI(href), missing]).toEqual([decodeURI(`${route(to, locale).path}#x`), undefined]);
        }
      }),
    );
  });

  it('gives a URL the base and the locale once, and is stable on its own result', () => {
    check(
      fc.property(sites, name, locale, fc.constantFrom('', '/', '.html', '/index.html'), (site, to, locale, end) => {
        const { route, resolve } = setUp(site, ['a', to]);
        const first = resolve(route('a', locale), { kind: 'url', target: `/docs/${encode(to)}${end}` });
        expect(first.route?.path).toBe(route(to, locale).path);
        expect(resolve(route('a', locale), { kind: 'url', target: first.href }).href).toBe(first.href);
      }),
    );
  });

  it('finds a static file under the base URL from any locale', () => {
    check(
      fc.property(sites, locale, fc.constantFrom('/img/a b.png', '/img/a%20b.png'), (site, locale, target) => {
        const { route, resolve } = setUp(site, ['a']);
        expect(resolve(route('a', locale), { kind: 'url', target })).toEqual({ href: `${site.baseUrl}img/a%20b.png` });
      }),
    );
  });

  it('never gives a character that ends an attribute or a string', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a/."\'<>\\ \n%#?:`\u2028') });
    check(
      fc.property(sites, fc.constantFrom('url', 'file', 'asset'), text, (site, kind, target) => {
        const { route, resolve } = setUp(site, ['a']);
        expect(resolve(route('a', 'de'), { kind, target }).href).not.toMatch(/["'<>\\\s`]/);
      }),
    );
  });
});

describe('locale URLs', () => {
  it('count only a whole leading segment, and never pile up', () => {
    check(
      fc.property(sites, name, locale, (site, path, locale) => {
        const href = pageHref(site, path, locale);
        expect(localeOf(site, href)).toBe(locale);
        expect(authoredHref(site, href, locale)).toBe(href);
      }),
    );
  });

  it('have one data file for every spelling', () => {
    check(
      fc.property(sites, name, locale, (site, path, locale) => {
        const bare = pageHref({ ...site, trailingSlash: false }, path, locale);
        expect(new Set(['', '/', '.html', '/index.html'].map((end) => pageDataUrl(site, bare + end))).size).toBe(1);
      }),
    );
  });
});
