import { fillersOf } from '../shared/fillers.ts';
import { dataPath, FORMAT, headingSlot, KINDS } from '../shared/format.ts';
import type { Manifest, PageRow, PageText, Ranges, Shard } from '../shared/format.ts';
import { unpackNumbers } from '../shared/numbers.ts';
import { wordsOf } from '../shared/tokenize.ts';
import type { LoadFile } from '../types.ts';
import { remember } from './remember.ts';
import { loadStemmers } from './stemmers.ts';

/** A key of the index, and its packed postings. */
export type Entry = [key: string, postings: string];

export type OpenIndex = Awaited<ReturnType<typeof openIndex>>;

/** Sorts after every key that starts with the text before it. */
const END = '\uffff';

/** How many items at the start of a sorted list pass the test. */
function countWhile<Item>(items: Item[], test: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (test(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function filesBetween(ranges: Ranges, from: string, to: string): string[] {
  const upTo = (key: string): number => countWhile(ranges, ([first]) => first <= key);
  return ranges.slice(Math.max(0, upTo(from) - 1), upTo(to)).map(([, file]) => file);
}

/** Numbers every slot of the site in a row, so that scoring can work in flat arrays. */
function readOutline(packed: string) {
  const outline = Array.from(unpackNumbers(packed));
  const sectionCounts = outline.map((page) => Math.floor(page / KINDS.length));
  let slots = 0;
  const firstSlots = Int32Array.from(sectionCounts, (count) => {
    const first = slots;
    slots += headingSlot(count);
    return first;
  });
  const pageOfSlot = new Int32Array(slots);
  firstSlots.forEach((first, page) => pageOfSlot.fill(page, first, firstSlots[page + 1]));
  return {
    firstSlots,
    pageOfSlot,
    kinds: outline.map((page) => KINDS[page % KINDS.length]!),
    sectionCount: sectionCounts.reduce((sum, count) => sum + count, 0),
  };
}

/** Reads a manifest, and gives access to the rest of its index, each file of which is loaded once it is needed. */
export async function openIndex(load: LoadFile, path: string, fresh: boolean) {
  const manifest = JSON.parse(await load(path, { fresh })) as Manifest;
  if (manifest.format !== FORMAT) throw new Error('The search index has a newer format. Reload the page.');

  const readData = remember(async (hash): Promise<unknown> => JSON.parse(await load(dataPath(hash), { fresh })));
  const read = <Data>(hash: string): Promise<Data> => readData(hash) as Promise<Data>;
  const readShard = remember(async (hash) => {
    const [keys, postings] = await read<Shard>(hash);
    return [keys, postings.split(' ')] as const;
  });
  // Nearly every search needs this file, and it would cost the first one a round trip.
  const early = manifest.pages.length === 1 ? manifest.pages[0] : manifest.texts;
  if (early) read(early).catch(() => {});

  async function readRow(page: number): Promise<PageRow> {
    const rows = await read<PageRow[]>(manifest.pages[Math.floor(page / manifest.pagesPerFile)]!);
    return rows[page % manifest.pagesPerFile]!;
  }

  async function readText(page: number): Promise<PageText> {
    return read(manifest.texts ? (await read<string[]>(manifest.texts))[page]! : (await readRow(page))[3]);
  }

  return {
    ...readOutline(manifest.outline),
    averageLengths: manifest.averageLengths,
    stemmers: await loadStemmers(manifest.language),
    fillers: fillersOf(manifest.language),
    synonyms: manifest.synonyms.map((group) => group.map(wordsOf).filter((phrase) => phrase.length > 0)),

    shardsOf: (key: string): string[] => filesBetween(manifest.shards, key, key),
    shardsFrom: (prefix: string): string[] => filesBetween(manifest.shards, prefix, prefix + END),

    /** The entries of these shards whose key starts with `prefix`. */
    async entries(shards: string[], prefix: string): Promise<Entry[]> {
      return (await Promise.all(shards.map(readShard))).flatMap(([keys, postings]) => {
        const from = countWhile(keys, (key) => key < prefix);
        const to = countWhile(keys, (key) => key < prefix + END);
        return keys.slice(from, to).map((key, offset): Entry => [key, postings[from + offset]!]);
      });
    },

    vocabularyFiles: manifest.vocabulary.length,

    /** Lists of words, among which are all that start with one of the prefixes. */
    vocabulary(prefixes: string[]): Promise<string[][]> {
      const files = prefixes.flatMap((prefix) => filesBetween(manifest.vocabulary, prefix, prefix + END));
      return Promise.all([...new Set(files)].map(read<string[]>));
    },

    async page(page: number): Promise<{ row: PageRow; text: PageText }> {
      const [row, text] = await Promise.all([readRow(page), readText(page)]);
      return { row, text };
    },
  };
}
