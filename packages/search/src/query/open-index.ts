import { fillersOf } from '../shared/fillers.ts';
import { dataPath, fieldOf, FIELDS, FORMAT, PAGES_PER_FILE } from '../shared/format.ts';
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
function readLengths(packed: string) {
  const numbers = unpackNumbers(packed);
  const firstSlots: number[] = [];
  const reference: boolean[] = [];
  const lengths = new Int32Array(numbers.length);
  const pageOfSlot = new Int32Array(numbers.length);
  const totals = FIELDS.map(() => ({ words: 0, filled: 0 }));
  let slots = 0;
  for (let at = 0; at < numbers.length;) {
    reference.push(numbers[at++] === 1);
    const page = firstSlots.push(slots) - 1;
    for (let slot = 0, count = numbers[at++]!; slot < count; slot++) {
      const total = totals[fieldOf(slot)]!;
      pageOfSlot[slots] = page;
      total.words += lengths[slots++] = numbers[at++]!;
      if (lengths[slots - 1]) total.filled++;
    }
  }
  return {
    firstSlots,
    reference,
    lengths,
    pageOfSlot,
    /** By field, over the slots that hold text: a title is not long just because sections have none. */
    averageLengths: totals.map(({ words, filled }) => words / filled),
    /** Each page has three slots of its own, and each section three. */
    sectionCount: slots / 3 - firstSlots.length,
  };
}

/** Reads a manifest, and gives access to the rest of its index, each file of which is loaded once it is needed. */
export async function openIndex(load: LoadFile, path: string, fresh: boolean) {
  const manifest = JSON.parse(await load(path, { fresh })) as Manifest;
  if (manifest.format !== FORMAT) throw new Error('The search index has a newer format. Reload the page.');

  const readData = remember(async (hash): Promise<unknown> => JSON.parse(await load(dataPath(hash), { fresh })));
  const read = <Data>(hash: string): Promise<Data> => readData(hash) as Promise<Data>;
  // Nearly every search of a small site needs this file, and it would cost the first one a round trip.
  if (manifest.pages.length === 1) read(manifest.pages[0]!).catch(() => {});

  return {
    ...readLengths(manifest.lengths),
    stemmers: await loadStemmers(manifest.language),
    fillers: fillersOf(manifest.language),
    synonyms: manifest.synonyms.map((group) => group.map(wordsOf).filter((phrase) => phrase.length > 0)),

    shardsOf: (key: string): string[] => filesBetween(manifest.shards, key, key),
    shardsFrom: (prefix: string): string[] => filesBetween(manifest.shards, prefix, prefix + END),

    /** The entries of these shards whose key starts with `prefix`. */
    async entries(shards: string[], prefix: string): Promise<Entry[]> {
      return (await Promise.all(shards.map(read<Shard>))).flatMap(([keys, postings]) => {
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
      const rows = await read<PageRow[]>(manifest.pages[Math.floor(page / PAGES_PER_FILE)]!);
      const row = rows[page % PAGES_PER_FILE]!;
      return { row, text: await read<PageText>(row[3]) };
    },
  };
}
