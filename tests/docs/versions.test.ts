import { beforeAll, expect, it } from 'vitest';
import { config, createSite } from '../support/site.ts';

const site = createSite({
  'mapdocs.config.ts': config({
    site: "baseUrl: '/lib/', i18n: { defaultLocale: 'en', locales: ['en', 'de'] }",
    docs: "sidebarPath: './sidebars.js'",
    plugins: "docs({ id: 'sdk', path: 'sdk', routeBasePath: 'sdk' })",
  }),
  'sidebars.js': "module.exports = { main: { Basics: ['a', 'b'] } };",
  'docs/a.md': '# A\n\n[to b](b.md)',
  'docs/b.md': '# B\n\n[to a](./a.md) [to the SDK](@site/sdk/c.md)',
  'sdk/c.md': '# C',
  'i18n/de/docs/current/a.md': '# Ä\n\n[zu b](b.md)',
  'i18n/de/docs/current.json': '{ "sidebar.main.category.Basics": "Grundlagen" }',
});

const links = (route) => JSON.stringify(site.data(route).body).match(/(?<=href=\\")[^\\]+/g);
let output;
beforeAll(async () => {
  for (const name of ['1.0', '2.0']) expect(await site.run(['docs:version', name])).toMatchObject({ code: 0 });
  output = await site.build();
});

it('compiles equal pages of all versions and locales once', () => {
  expect(output).toContain('4 compiled');
});

it.each(['docs', 'docs/next', 'docs/1.0', 'de/docs', 'de/docs/1.0'])('keeps the links of %s within it', (root) => {
  expect(links(`/${root}/a/`)).toEqual([`/lib/${root}/b/`]);
  expect(links(`/${root}/b/`)).toEqual([`/lib/${root}/a/`, `/lib/${root.startsWith('de') ? 'de/' : ''}sdk/c/`]);
});

it('translates what has a translation, and marks the rest', () => {
  expect(site.data('/de/docs/1.0/a/')).toMatchObject({ title: 'Ä', props: { breadcrumbs: [{ label: 'Grundlagen' }] } });
  expect(site.data('/de/docs/1.0/b/')).toMatchObject({
    versionPath: '/lib/de/docs/1.0/',
    alternates: { en: '/lib/docs/1.0/b/' },
    props: { fallbackLang: 'en', version: { banner: 'unmaintained' } },
  });
});

it('leads from each root to its main doc', () => {
  expect(site.html('/')).toContain('/lib/docs/a/');
  expect(site.html('/de/docs/next/')).toContain('/lib/de/docs/next/a/');
  expect(site.html('/sdk/')).toContain('/lib/sdk/c/');
});

it("lists the latest version of every instance in the locale's llms.txt", () => {
  expect(site.read('de/llms.txt').match(/(?<=example.com)[^)]+/g)).toEqual([
    '/lib/de/docs/a.md',
    '/lib/de/docs/b.md',
    '/lib/de/sdk/c.md',
  ]);
});

it('refuses to cut a version twice, and cuts one of another instance', async () => {
  expect(await site.run(['docs:version', '1.0'])).toMatchObject({
    code: 1,
    output: expect.stringContaining('exists already'),
  });
  expect((await site.run(['docs:version:sdk', '1.0'])).output).toContain('sdk_versioned_docs/version-1.0');
});
