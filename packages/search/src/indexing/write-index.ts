import { fillersOf } from '../shared/fillers.ts';
import { fieldOf, FIELDS, FORMAT, isWordKey, KINDS, sectionOf, TITLE_SLOT } from '../shared/format.ts';
import type { Manifest, PageRow, Ranges, Shard } from '../shared/format.ts';
import { manifestPath } from '../shared/manifest-path.ts';
import { packNumber } from '../shared/numbers.ts';
import type { IndexFile, IndexOptions, SourcePage } from '../types.ts';
import type { CountedPage } from './count-page.ts';
import { countSlots } from './count-slots.ts';
import { addDataFile } from './data-file.ts';
import { invert } from './invert.ts';

export type PlacedPage = Pick<SourcePage, 'url' | 'title' | 'breadcrumbs'> & { counted: CountedPage };

/** In characters; about a third of it is left after compression. */
const SHARD_SIZE = 16_000;
const VOCABULARY_SIZE = 40_000;
/** A site of up to this many pages has one file of them. On a larger one each hit needs another, so they are small. */
const SMALL_SITE = 256;
const PAGES_PER_FILE = 32;
/** A page adds 7 bytes to the list of texts. Beyond this many, the list costs more than the round trip that it saves. */
const MOST_LISTED_TEXTS = 2500;

/** Where to cut sorted keys into files of `size` to twice that. A key of more than `size` gets a file to itself. */
function cut(keys: string[], sizeOf: (index: number) => number, size: number): [from: number, to: number][] {
  const spans: [number, number][] = [];
  let from = 0;
  let filled = 0;
  keys.forEach((key, index) => {
    const own = sizeOf(index);
    // Cutting where the first letters change keeps a word's forms together, and most cuts in place after an edit.
    const isBorder = filled >= size && key.slice(0, 3) !== keys[index - 1]?.slice(0, 3);
    if (filled > 0 && (isBorder || own >= size || filled >= 2 * size)) {
      spans.push([from, index]);
      from = index;
      filled = 0;
    }
    filled += own >= size ? 2 * size : own;
  });
  return filled > 0 ? [...spans, [from, keys.length]] : spans;
}

/** By field, over the slots that hold text. `lengths` has those of each page. */
function averageLengthsOf(lengths: number[][]): number[] {
  const totals = FIELDS.map(() => ({ words: 0, slots: 0 }));
  for (const ofPage of lengths) {
    ofPage.forEach((length, slot) => {
      const total = totals[fieldOf(slot)]!;
      total.words += length;
      if (length > 0) total.slots++;
    });
  }
  return totals.map(({ words, slots }) => words / slots || 1);
}

/** Every file of an index but the pages' texts. */
export function writeIndex(pages: PlacedPage[], options: IndexOptions): IndexFile[] {
  const { language = 'en', synonyms = [], versionPath = '/', context = '' } = options;
  const files: IndexFile[] = [];
  const titles = pages.map(({ title }) => countSlots([title], TITLE_SLOT, fillersOf(language)));
  const averageLengths = averageLengthsOf(
    pages.map(({ counted }, page) => [...titles[page]!.lengths, ...counted.lengths]),
  );
  const { keys, postings, starts } = invert(
    pages.flatMap(({ counted }, page) =>
      [titles[page]!, counted].map((counts) => ({ page, postings: counts.postings })),
    ),
  );

  const shards: Ranges = cut(
    keys,
    (index) => keys[index]!.length + starts[index + 1]! - starts[index]! + 3,
    SHARD_SIZE,
  ).map(([from, to]) => [
    keys[from]!,
    addDataFile(files, [keys.slice(from, to), postings.slice(starts[from], starts[to])] satisfies Shard),
  ]);
  const words = keys.filter(isWordKey);
  const vocabulary: Ranges = cut(words, (index) => words[index]!.length + 3, VOCABULARY_SIZE).map(([from, to]) => [
    words[from]!,
    addDataFile(files, words.slice(from, to)),
  ]);

  const rows = pages.map(({ url, title, breadcrumbs = [], counted }): PageRow => [
    url,
    title,
    breadcrumbs,
    counted.textFile,
  ]);
  const pagesPerFile = rows.length <= SMALL_SITE ? SMALL_SITE : PAGES_PER_FILE;
  const pageFiles = Array.from({ length: Math.ceil(rows.length / pagesPerFile) }, (_, index) =>
    addDataFile(files, rows.slice(index * pagesPerFile, (index + 1) * pagesPerFile)),
  );
  const listsTexts = pageFiles.length > 1 && pages.length <= MOST_LISTED_TEXTS;
  const textFiles = pages.map(({ counted }) => counted.textFile);
  const texts = listsTexts ? addDataFile(files, textFiles) : undefined;

  const outline = pages
    .map(({ counted }) =>
      packNumber(KINDS.length * sectionOf(counted.lengths.length + 1) + KINDS.indexOf(counted.kind)),
    )
    .join('');
  const manifest: Manifest = {
    format: FORMAT,
    language,
    synonyms,
    outline,
    averageLengths,
    pages: pageFiles,
    pagesPerFile,
    texts,
    shards,
    vocabulary,
  };
  return [...files, { path: manifestPath(versionPath, context), content: JSON.stringify(manifest) }];
}
