// This runs over every word of every page on each rebuild. With a `Map` and substrings it took several times as long,
// most of it to make and collect small strings, so it reads the pages' lines in place and writes into one buffer.
import type { Shard } from '../shared/format.ts';
import { packNumber } from '../shared/numbers.ts';

const NEWLINE = 10;

/** Numbers the distinct keys, in a hash table with open addressing. */
function createKeyTable() {
  const keys: string[] = [];
  /** Pairs of a hash and its key's number plus 1. */
  let table = new Int32Array(1 << 12);

  function grow(): void {
    const old = table;
    table = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let at = (old[from]! << 1) & (table.length - 1);
      while (table[at + 1]) at = (at + 2) & (table.length - 1);
      table[at] = old[from]!;
      table[at + 1] = old[from + 1]!;
    }
  }

  function numberOf(text: string, start: number, end: number, hash: number): number {
    const mask = table.length - 1;
    let at = (hash << 1) & mask;
    for (; table[at + 1]; at = (at + 2) & mask) {
      if (table[at] !== hash) continue;
      const key = keys[table[at + 1]! - 1]!;
      let same = 0;
      while (same < key.length && key.charCodeAt(same) === text.charCodeAt(start + same)) same++;
      if (same === key.length && same === end - start) return table[at + 1]! - 1;
    }
    table[at] = hash;
    table[at + 1] = keys.push(text.slice(start, end));
    if (keys.length * 4 > table.length) grow();
    return keys.length - 1;
  }
  return { keys, numberOf };
}

/** Three numbers for each key of a text: the key's, and where its postings start and end. */
function readLines(text: string, table: ReturnType<typeof createKeyTable>, scratch: number[]): Int32Array {
  let filled = 0;
  for (let at = 0; at < text.length; at++) {
    const start = at;
    let hash = 0x811c9dc5 | 0;
    for (let code; (code = text.charCodeAt(at)) > NEWLINE; at++) hash = Math.imul(hash ^ code, 0x01000193);
    scratch[filled++] = table.numberOf(text, start, at, hash ^ (hash >>> 15));
    scratch[filled++] = ++at;
    while (text.charCodeAt(at) > NEWLINE) at++;
    scratch[filled++] = at;
  }
  return new Int32Array(scratch.slice(0, filled));
}

/** Turns each page's keys into each key's pages. A page may come as several texts, in the form of `countSlots`. */
export function invert(texts: { page: number; postings: string }[]): Shard {
  const table = createKeyTable();
  const scratch: number[] = [];
  const lines = texts.map(({ postings }) => readLines(postings, table, scratch));
  const { keys } = table;
  const distances = Array.from({ length: (texts.at(-1)?.page ?? 0) + 1 }, (_, distance) => packNumber(distance));

  // The first pass, with no buffer, only measures each key's list.
  function pass(ends: Int32Array, buffer?: Uint8Array): void {
    const lastPages = new Int32Array(keys.length);
    texts.forEach(({ page, postings }, index) => {
      const own = lines[index]!;
      for (let line = 0; line < own.length; line += 3) {
        const key = own[line]!;
        const distance = distances[page - lastPages[key]!]!;
        let end = ends[key]!;
        lastPages[key] = page;
        ends[key] = end + distance.length + own[line + 2]! - own[line + 1]!;
        if (!buffer) continue;
        for (let at = 0; at < distance.length; at++) buffer[end++] = distance.charCodeAt(at);
        for (let at = own[line + 1]!; at < own[line + 2]!; at++) buffer[end++] = postings.charCodeAt(at);
      }
    });
  }
  const sizes = new Int32Array(keys.length);
  pass(sizes);
  let total = 0;
  const ends = sizes.map((size) => (total += size) - size);
  const buffer = new Uint8Array(total);
  pass(ends, buffer);

  const all = new TextDecoder().decode(buffer);
  const order = [...keys.keys()].sort((a, b) => (keys[a]! < keys[b]! ? -1 : 1));
  return [order.map((key) => keys[key]!), order.map((key) => all.slice(ends[key]! - sizes[key]!, ends[key]))];
}
