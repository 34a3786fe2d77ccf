import { createSearch } from '@mapdocs/search';
import { beforeAll, describe, expect, test } from 'vitest';
import { config, createSite } from '../support/site.ts';
import { createSearchSite } from './fixture.ts';

const site = createSearchSite();
beforeAll(() => site.build());

const client = createSearch(async (path) => site.read(`search-index/${path}`));
async function find(query, versionPath = '/lib/', context = '') {
  const { hits } = await client.search(versionPath, context, query, 8);
  return hits.map(({ document }) => document.u + (document.h ?? ''));
}

test('a version lists each of its pages once, and none of another', async () => {
  expect((await find('kettle')).sort()).toEqual([
    '/lib/docs/api/boiler/',
    '/lib/docs/drinks/tea/#brew',
    '/lib/docs/drinks/tea/#serving',
    '/lib/docs/intro/',
  ]);
  expect((await find('kettle', '/lib/docs/1.0/')).sort()).toEqual([
    '/lib/docs/1.0/api/boiler/',
    '/lib/docs/1.0/intro/',
  ]);
});

test('a context holds its own pages, in every version and locale', async () => {
  expect(await find('kettle', '/lib/', 'docs/api')).toEqual(['/lib/docs/api/boiler/']);
  expect(await find('kettle', '/lib/docs/1.0/', 'docs/api')).toEqual(['/lib/docs/1.0/api/boiler/']);
  expect(await find('kettle', '/lib/de/', 'docs/api')).toEqual(['/lib/de/docs/api/boiler/']);
});

test('a locale has its own text and stemmer', async () => {
  expect(await find('+Häusern', '/lib/de/')).toEqual(['/lib/de/docs/intro/']);
  expect(await find('+Haus')).toEqual([]);
});

test('front matter and synonyms steer the results', async () => {
  expect(await find('secret')).toEqual([]);
  expect(await find('infusion')).toEqual(['/lib/docs/drinks/tea/']);
  expect(await find('cuppa')).toEqual(['/lib/docs/drinks/tea/']);
  expect((await find('KettleBoiler'))[0]).toBe('/lib/docs/api/boiler/');
});

test('a hit names its page and the way to it', async () => {
  const { hits } = await client.search('/lib/', '', 'brewing', 8);
  expect(hits[0].document).toEqual({ u: '/lib/docs/drinks/tea/', t: 'Brewing', s: 'Tea', h: '#brew', b: ['drinks'] });
});

test('bad front matter fails the build with its file', async () => {
  const { code, output } = await createSite({ 'docs/a.md': '---\nsearch: { names: Kettle }\n---\n# A' }).run(['build']);
  expect(code).toBe(1);
  expect(output).toMatch(/docs\/a\.md.*The front matter "search" must be false/s);
});

test('bad options are reported together', async () => {
  const search = "contexts: [{ path: '/', label: 'All' }], synonyms: [['alone']]";
  const { output } = await createSite({ 'mapdocs.config.ts': config({ search }), 'docs/a.md': '# A' }).run(['build']);
  expect(output).toContain('A context needs a path below the root');
  expect(output).toContain('A group of synonyms needs two entries or more');
});

describe('weights and section keywords', () => {
  const page = (frontMatter = '') => `---\n${frontMatter}\n---\n# Page\n\nA kettle.\n\n## Descale it\n\nUse vinegar.`;
  const weighed = createSite({
    'mapdocs.config.ts': config({
      site: "i18n: { defaultLocale: 'en', locales: ['en', 'de'] }",
      search: "weights: { '/docs/low/': 0.2, 'docs/low/inner': 0.6, 'docs/lo': 9 }",
    }),
    'docs/low/a.md': page(),
    'docs/low/inner/b.md': page(),
    'docs/low/own.md': page('search: { weight: 3 }'),
    'docs/plain.md': page('search: { sectionKeywords: { descale-it: [white crust, 404] } }'),
    'docs/setup.md': '---\nsidebar_label: Unboxing\n---\n# Set it up\n\nPlug it in.',
    'docs/unboxing-hints.md': '# Hints for unboxing\n\nKeep the box after unboxing.',
  });
  const { search } = createSearch(async (path) => weighed.read(`search-index/${path}`));
  const places = async (query, root = '/') =>
    (await search(root, '', query, 8)).hits.map(({ document }) => document.u.slice(root.length) + (document.h ?? ''));
  let output;
  beforeAll(async () => ({ output } = await weighed.run(['build'])));

  test.each(['/', '/de/'])(
    'the innermost folder weighs a page under %s, unless it has its own weight',
    async (root) => {
      expect(await places('kettle', root)).toEqual([
        'docs/low/own/',
        'docs/plain/',
        'docs/low/inner/b/',
        'docs/low/a/',
      ]);
    },
  );

  test('a weight for no page is reported', () => {
    expect(output).toContain('The search weight for "docs/lo" applies to no page.');
  });

  test("a section's keywords lead to it", async () => {
    expect(await places('crust')).toEqual(['docs/plain/#descale-it']);
    expect(await places('404')).toEqual(['docs/plain/#descale-it']);
  });

  test('a sidebar label counts as a name of its page', async () => {
    expect((await places('Unboxing'))[0]).toBe('docs/setup/');
  });

  test('keywords for a heading that is gone fail the build', async () => {
    const stale = createSite({ 'docs/a.md': page('search: { sectionKeywords: { descale: [crust] } }') });
    const { code, output } = await stale.run(['build']);
    expect(code).toBe(1);
    expect(output).toMatch(
      /docs\/a\.md.*headings that the page lacks: descale\. Its headings have the ids descale-it\./s,
    );
  });
});
