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

/** Turns each page's keys into each key's postings. */
function invert(pages: SlotCounts[][]): Map<string, string> {
  const lists = new Map<string, { lastPage: number; parts: string[] }>();
  pages.forEach((counts, page) => {
    for (const { postings } of counts) {
      const lines = postings.split('\n');
      for (let at = 1; at < lines.length; at += 2) {
        const key = lines[at - 1]!;
        const list = lists.get(key) ?? { lastPage: 0, parts: [] };
        if (list.parts.length === 0) lists.set(key, list);
        list.parts.push(packNumber(page - list.lastPage), lines[at]!);
        list.lastPage = page;
      }
    }
  });
  return new Map(Array.from(lists, ([key, { parts }]) => [key, parts.join('')]));
}

/** Cuts sorted keys into groups of `size` to twice that. A key of more than `size` gets a group to itself. */
function cut(keys: string[], sizeOf: (key: string) => number, size: number): string[][] {
  const groups: string[][] = [];
  let group: string[] = [];
  let filled = Infinity;
  for (const key of keys) {
    const isHuge = sizeOf(key) >= size;
    // Cutting where the first letters change keeps a word's forms together, and most cuts in place after an edit.
    const isBorder = filled >= size && key.slice(0, 3) !== group.at(-1)?.slice(0, 3);
    if (isHuge || isBorder || filled >= 2 * size) {
      group = [];
      groups.push(group);
      filled = 0;
    }
    group.push(key);
    filled += isHuge ? Infinity : sizeOf(key);
  }
  return groups;
}

/** Adds the shards and the vocabulary to `files`. Each page comes as the counts of its title and those of its body. */
export function writeShards(pages: SlotCounts[][], files: IndexFile[]): Pick<Manifest, 'shards' | 'vocabulary'> {
  const postings = invert(pages);
  const postingsOf = (key: string): string => postings.get(key)!;
  const keys = [...postings.keys()].sort();

  function write(groups: string[][], contentOf: (group: string[]) => unknown): Ranges {
    return groups.map((group) => [group[0]!, addDataFile(files, contentOf(group))]);
  }
  const shards = cut(keys, (key) => key.length + postingsOf(key).length + 2 * PUNCTUATION, SHARD_SIZE);
  const vocabulary = cut(keys.filter(isWordKey), (word) => word.length + PUNCTUATION, VOCABULARY_SIZE);
  return {
    shards: write(shards, (group): Shard => [group, group.map(postingsOf)]),
    vocabulary: write(vocabulary, (words) => words),
  };
}
