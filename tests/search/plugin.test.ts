import { createSearch } from '@mapdocs/search';
import { beforeAll, expect, test } from 'vitest';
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
