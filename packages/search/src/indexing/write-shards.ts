import { isWordKey, type Manifest, type Ranges, type Shard } from '../shared/format.ts';
import { packNumber } from '../shared/numbers.ts';
import type { IndexFile } from '../types.ts';
import type { SlotCounts } from './count-slots.ts';
import { addDataFile } from './data-file.ts';

/** In characters; about a third of it is left after compression. */
const SHARD_SIZE = 16_000;
const VOCABULARY_SIZE = 40_000;
/** The quotes and the comma around a string in JSON. */
const PUNCTUATION = 3;
/** Keys that share this many first letters stay in one file where they can. */
const SHARED_LETTERS = 3;

interface PostingList {
  key: string;
  packed: string;
  /** The next posting holds its distance from this page. */
  lastPage: number;
}

/** Turns each page's keys into each key's postings, sorted by key. */
function invert(pages: SlotCounts[][]): PostingList[] {
  const lists = new Map<string, PostingList>();

  function add(key: string, page: number, packed: string): void {
    let list = lists.get(key);
    if (!list) {
      list = { key, packed: '', lastPage: 0 };
      lists.set(key, list);
    }
    list.packed += packNumber(page - list.lastPage) + packed;
    list.lastPage = page;
  }

  for (const [page, counts] of pages.entries()) {
    for (const { postings } of counts) {
      const lines = postings.split('\n');
      for (let at = 1; at < lines.length; at += 2) add(lines[at - 1]!, page, lines[at]!);
    }
  }
  return [...lists.values()].sort((one, other) => (one.key < other.key ? -1 : 1));
}

/** Cuts sorted lists into groups of `size` to twice that. A list of more than `size` gets a group to itself. */
function cut(lists: PostingList[], sizeOf: (list: PostingList) => number, size: number): PostingList[][] {
  const groups: PostingList[][] = [];
  let group: PostingList[] = [];
  let filled = Infinity;
  for (const list of lists) {
    const isHuge = sizeOf(list) >= size;
    // Cutting where the first letters change keeps a word's forms together, and most cuts in place after an edit.
    const isBorder = filled >= size && firstLetters(list) !== firstLetters(group.at(-1));
    if (isHuge || isBorder || filled >= 2 * size) {
      group = [];
      groups.push(group);
      filled = 0;
    }
    group.push(list);
    filled += isHuge ? Infinity : sizeOf(list);
  }
  return groups;
}

const firstLetters = (list?: PostingList): string | undefined => list?.key.slice(0, SHARED_LETTERS);
const keysOf = (group: PostingList[]): string[] => group.map(({ key }) => key);
const shardOf = (group: PostingList[]): Shard => [keysOf(group), group.map(({ packed }) => packed)];

/** Adds the shards and the vocabulary to `files`. Each page comes as the counts of its title and those of its body. */
export function writeShards(pages: SlotCounts[][], files: IndexFile[]): Pick<Manifest, 'shards' | 'vocabulary'> {
  function write(groups: PostingList[][], contentOf: (group: PostingList[]) => unknown): Ranges {
    return groups.map((group) => [group[0]!.key, addDataFile(files, contentOf(group))]);
  }

  const lists = invert(pages);
  const words = lists.filter(({ key }) => isWordKey(key));
  const shards = cut(lists, ({ key, packed }) => key.length + packed.length + 2 * PUNCTUATION, SHARD_SIZE);
  const vocabulary = cut(words, ({ key }) => key.length + PUNCTUATION, VOCABULARY_SIZE);
  return { shards: write(shards, shardOf), vocabulary: write(vocabulary, keysOf) };
}
