import fs from 'node:fs';
import path from 'node:path';
import { createSearch } from '@mapdocs/search';
import { describe, expect, it } from 'vitest';
import { MAPPERLY_BUILD } from '../support/mapperly.ts';

const client = createSearch(async (file) => fs.readFileSync(path.join(MAPPERLY_BUILD, 'search-index', file), 'utf8'));
const search = (query: string, root = '/') => client.search(root, '', query, 8);
const placeOf = ({ document }) => document.u + (document.h ?? '');
const API = '/docs/api/riok.mapperly.abstractions.';
const RULES = '/docs/configuration/analyzer-diagnostics/';

describe('the search of the Mapperly site', () => {
  it.each([
    ['map an enum to a string', '/docs/configuration/enum/#convert-between-an-enum-and-a-string'],
    ['reverse map', '/docs/getting-started/first-mapper/#map-the-other-way'],
    ['dependency injection', '/docs/guides/aspnet-core/'],
    ['[Maper]', `${API}mapperattribute/`],
    ['MapValu', `${API}mapvalueattribute/`],
    ['RGM020', `${RULES}RMG020/`],
    ['rmg 066', `${RULES}RMG066/`],
    ['warning RMG012: The member…', `${RULES}RMG012/`],
  ])('leads from %s to %s, with no message', async (query, place) => {
    const { hits, error } = await search(query);
    expect([placeOf(hits[0]), error]).toEqual([place, undefined]);
  });

  it('finds a German page by its label in the sidebar', async () => {
    expect(placeOf((await search('Installation', '/de/')).hits[0])).toBe('/de/docs/getting-started/installation/');
  });

  it.each([
    ['[MapPropery]', ['mappropertyattribute']],
    ['reverse map', ['reverse']],
  ])('marks only the telling words of %s', async (query, terms) => {
    expect((await search(query)).hits[0].terms).toEqual(terms);
  });
});
