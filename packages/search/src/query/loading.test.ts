import { describe, expect, test } from 'vitest';
import { buildIndex, createSearch } from '../index.ts';
import { memoryIndex } from '../testing/memory-index.ts';

const spell = (number) =>
  [...number.toString(26).padStart(4, '0')]
    .reverse()
    .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
    .join('');
const page = (at) => ({
  url: `/${at}/`,
  title: `Page ${at}`,
  text: Array.from({ length: 100 }, (_, word) => `${spell(at * 100 + word)}term`).join(' '),
});
const pages = Array.from({ length: 400 }, (_, at) => page(at));

describe('a large index', () => {
  const { files, loaded, find, search } = memoryIndex(pages);
  const manifest = JSON.parse(files.get('index_.json'));
  const vocabulary = () => manifest.vocabulary.filter(([, hash]) => loaded.includes(`data/${hash}.json`));

  test('is read only where a search needs it', async () => {
    expect(await find(`${spell(33_350)}term`)).toEqual(['/333/']);
    // The manifest, a shard, the list of texts, a file of pages and a text.
    expect(loaded).toHaveLength(5);
    expect(manifest.shards.length).toBeGreaterThan(24);
  });

  test("asks for a hit's text without waiting for its row", async () => {
    const asked = [];
    const client = createSearch(async (path) => {
      asked.push(files.get(path));
      return manifest.pages.some((hash) => path.includes(hash)) ? new Promise(() => {}) : files.get(path);
    });
    void client.search('/', '', `${spell(33_350)}term`, 8);
    await expect.poll(() => asked.some((content) => content.includes('"sections"'))).toBe(true);
  });

  test('mends a typo from a part of the vocabulary', async () => {
    expect(vocabulary()).toEqual([]);
    expect(await find(`${spell(20_000)}tirm`)).toContain('/200/');
    expect(vocabulary().length).toBeLessThan(manifest.vocabulary.length / 2);
  });

  test('says so when a wildcard matches too much', async () => {
    const { hits, error } = await search('*term');
    expect([hits.length, error]).toEqual([8, "too many words match '*term', so only some are searched for"]);
  });

  test('keeps nearly all its files when a page is edited', () => {
    const edited = buildIndex(pages.with(7, { ...pages[7], text: `${pages[7].text} addition` }));
    expect(edited.filter(({ path, content }) => files.get(path) !== content).length).toBeLessThan(files.size / 8);
  });
});

function host(first) {
  const state = { files: buildIndex(first), isDown: false, cachedManifest: undefined };
  const client = createSearch(async (path, { fresh }) => {
    if (state.isDown) throw new Error('offline');
    if (path === 'index_.json' && state.cachedManifest && !fresh) return state.cachedManifest;
    // Some hosts answer for a missing file with their home page.
    return state.files.find((file) => file.path === path)?.content ?? '<!doctype html>';
  });
  return {
    state,
    client,
    find: async (query) => (await client.search('/', '', query, 8)).hits.map((hit) => hit.document.u),
  };
}

test('a failed download is reported, and tried again by the next call', async () => {
  const { state, client, find } = host([{ url: '/a/', title: 'Kiwi' }]);
  state.isDown = true;
  await expect(client.fetchIndexes('/', '')).rejects.toThrow('offline');
  state.isDown = false;
  await client.fetchIndexes('/', '');
  state.isDown = true;
  await expect(find('kiwi')).rejects.toThrow('offline');
  state.isDown = false;
  expect(await find('kiwi')).toEqual(['/a/']);
});

test('a reader who opened the index before a deploy gets the new one, past the cache', async () => {
  const { state, client, find } = host([{ url: '/old/', title: 'Kiwi' }]);
  await client.fetchIndexes('/', '');
  state.cachedManifest = state.files.at(-1).content;
  state.files = buildIndex([{ url: '/new/', title: 'Kiwi fruit' }]);
  expect(await Promise.all([find('kiwi'), find('fruit')])).toEqual([['/new/'], ['/new/']]);
});

test('an index of another format asks for a reload', async () => {
  await expect(createSearch(async () => '{"format":99}').fetchIndexes('/', '')).rejects.toThrow('Reload the page');
});

test('an empty index finds nothing', async () => {
  for (const query of ['kiwi', '*iwi', 'kiwi~1', '']) expect(await memoryIndex([]).find(query)).toEqual([]);
});

test('a page with no URL is refused by its position', () => {
  expect(() => buildIndex([page(0), { title: 'Lost' }])).toThrow('The page at position 1 cannot be indexed.');
});
