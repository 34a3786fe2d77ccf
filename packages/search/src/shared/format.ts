// The files of an index. A manifest has a fixed name; every other file is named by its content.

/** Raised whenever the files or the tokenizer change in a way that an older worker would misread. */
export const FORMAT = 1;

/** The first key of each file of a sorted list, and that file's hash. */
export type Ranges = [first: string, file: string][];

export interface Manifest {
  format: number;
  language: string;
  synonyms: string[][];
  /** A packed number for each page: its count of sections times the number of `KINDS`, plus its kind. */
  outline: string;
  /** In words, by field, over the slots that hold text: a title is not long just because sections have none. */
  averageLengths: number[];
  /** Each file holds the `PageRow`s of `pagesPerFile` pages. */
  pages: string[];
  pagesPerFile: number;
  /** A file that lists each page's text file, so that a hit's text need not wait for its row. Not on every site. */
  texts?: string;
  shards: Ranges;
  /** Files of sorted words, without their postings. */
  vocabulary: Ranges;
}

/**
 * Each key's postings end in a space. A posting is three packed numbers: the distance from the previous posting's page,
 * the slot, and a tally.
 */
export type Shard = [keys: string[], postings: string];

/** A diagnostic is a reference page whose names are all ids. */
export const KINDS = ['guide', 'reference', 'diagnostic'] as const;
export type Kind = (typeof KINDS)[number];

export type PageRow = [url: string, title: string, breadcrumbs: string[], textFile: string];

const EXACT_LENGTHS = 6;
const STEPS_PER_DOUBLING = 3;

/**
 * How often a key occurs in a slot, and the slot's length in words to within an eighth. With the lengths in the
 * postings, the manifest stays small on a site of any size.
 */
export function tally(count: number, length: number): number {
  if (length <= EXACT_LENGTHS) return (count - 1) * 32 + length;
  const steps = EXACT_LENGTHS + Math.round(STEPS_PER_DOUBLING * Math.log2(length / EXACT_LENGTHS));
  return (count - 1) * 32 + Math.min(31, steps);
}

const LENGTHS = Float64Array.from({ length: 32 }, (_, code) =>
  code <= EXACT_LENGTHS ? code : EXACT_LENGTHS * 2 ** ((code - EXACT_LENGTHS) / STEPS_PER_DOUBLING),
);
export const countOf = (tallied: number): number => (tallied >>> 5) + 1;
export const lengthOf = (tallied: number): number => LENGTHS[tallied & 31]!;

/** What is fetched to show a hit. The first section is the text above the first heading. */
export interface PageText {
  description: string;
  keywords: string;
  sections: [id: string, heading: string, text: string, code: string][];
}

// A slot is one field of one place in a page: three for the page itself, then three for each section.
export const FIELDS = ['title', 'description', 'keywords', 'heading', 'content', 'code'] as const;
export type Field = (typeof FIELDS)[number];

export const TITLE_SLOT = 0;
export const headingSlot = (section: number): number => 3 + 3 * section;
export const fieldOf = (slot: number): number => (slot < 3 ? slot : 3 + (slot % 3));
export const sectionOf = (slot: number): number => (slot < 3 ? 0 : Math.floor(slot / 3) - 1);

// Besides words, shards hold two kinds of key. Both sort beside their first word, so they cost no further download.
export const pairKey = (first: string, second: string): string => `${first} ${second}`;
export const nameKey = (name: string): string => `${name}!`;
export const isWordKey = (key: string): boolean => !key.includes(' ') && !key.endsWith('!');

export const dataPath = (hash: string): string => `data/${hash}.json`;
