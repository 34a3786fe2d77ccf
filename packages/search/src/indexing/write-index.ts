import { fillersOf } from '../shared/fillers.ts';
import { fieldOf, FIELDS, FORMAT, lengthCode, sectionOf, TITLE_SLOT } from '../shared/format.ts';
import type { Field, Manifest, PageRow } from '../shared/format.ts';
import { manifestPath } from '../shared/manifest-path.ts';
import { packNumber } from '../shared/numbers.ts';
import { sum } from '../shared/sum.ts';
import type { IndexFile, IndexOptions, SourcePage } from '../types.ts';
import type { CountedPage } from './count-page.ts';
import { countSlots, type SlotCounts } from './count-slots.ts';
import { addDataFile } from './data-file.ts';
import { writeShards } from './write-shards.ts';

export type IndexedPage = Pick<SourcePage, 'url' | 'title' | 'breadcrumbs' | 'weight'> & {
  counted: CountedPage;
  /** It counts as a second title. */
  label?: string;
};

/** A site of up to this many pages has one file of them. On a larger one each hit needs another, so they are small. */
const SMALL_SITE = 256;
const PAGES_PER_FILE = 32;
/** A page adds 7 bytes to the list of texts. Beyond this many, the list costs more than the round trip that it saves. */
const MOST_LISTED_TEXTS = 2500;

/** `pages` has the length of each slot of each page. */
function averageLengthsOf(pages: number[][]): Record<Field, number> {
  const averages = FIELDS.map((field) => {
    const lengths = pages.flatMap((slots) => slots.filter((length, slot) => length > 0 && fieldOf(slot) === field));
    return [field, sum(lengths) / lengths.length || 1];
  });
  return Object.fromEntries(averages);
}

function writeRows(pages: IndexedPage[], files: IndexFile[]): Pick<Manifest, 'pages' | 'pagesPerFile' | 'texts'> {
  const rows = pages.map((page): PageRow => [page.url, page.title, page.breadcrumbs ?? [], page.counted.textFile]);
  const pagesPerFile = rows.length <= SMALL_SITE ? SMALL_SITE : PAGES_PER_FILE;
  const rowFiles: string[] = [];
  for (let first = 0; first < rows.length; first += pagesPerFile) {
    rowFiles.push(addDataFile(files, rows.slice(first, first + pagesPerFile)));
  }
  const listsTexts = rowFiles.length > 1 && pages.length <= MOST_LISTED_TEXTS;
  const textFiles = pages.map(({ counted }) => counted.textFile);
  return { pages: rowFiles, pagesPerFile, texts: listsTexts ? addDataFile(files, textFiles) : undefined };
}

/** Every file of an index but the pages' texts. */
export function writeIndex(pages: IndexedPage[], options: IndexOptions): IndexFile[] {
  const { language = 'en', synonyms = [], versionPath = '/', context = '' } = options;
  const files: IndexFile[] = [];
  const countTitles = (titles: string): SlotCounts => countSlots([titles], TITLE_SLOT, fillersOf(language));
  const counts = pages.map(({ title, label = '', counted }) => [countTitles(`${title}, ${label}`), counted]);
  const slotLengths = counts.map((ofPage) => ofPage.flatMap(({ lengths }) => lengths));
  const manifest: Manifest = {
    format: FORMAT,
    language,
    synonyms,
    weights: pages.map(({ weight = 1, counted }) => weight * counted.kindWeight),
    pageLengths: slotLengths.map((lengths) => packNumber(lengthCode(sum(lengths)))).join(''),
    sectionCount: sum(slotLengths.map((lengths) => sectionOf(lengths.length))),
    averageLengths: averageLengthsOf(slotLengths),
    ...writeRows(pages, files),
    ...writeShards(counts, files),
  };
  return [...files, { path: manifestPath(versionPath, context), content: JSON.stringify(manifest) }];
}
