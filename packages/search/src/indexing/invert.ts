// This runs over every word of every page on each rebuild. With a `Map` and substrings it took several times as long,
// most of it to make and collect small strings, so it reads the pages' lines in place and writes into one buffer.
import { packNumber } from '../shared/numbers.ts';

export interface Inverted {
  /** Sorted. */
  keys: string[];
  /** The postings of each key in turn, each followed by a space. */
  postings: string;
  /** Where each key's postings start, and at last the length of all. */
  starts: Int32Array;
}

const SPACE = 32;

/** Numbers the distinct keys, in a table with open addressing. Two hashes of 32 bits stand for a key. */
function createKeyTable() {
  const keys: string[] = [];
  /** Rows of four: both hashes, the key's number plus 1, and a gap. */
  let table = new Int32Array(1 << 12);

  function rowOf(first: number, second: number): number {
    const mask = table.length - 1;
    let row = (first << 2) & mask;
    while (table[row + 2] && (table[row] !== first || table[row + 1] !== second)) row = (row + 4) & mask;
    return row;
  }

  function grow(): void {
    const old = table;
    table = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += 4) {
      if (!old[from + 2]) continue;
      const row = rowOf(old[from]!, old[from + 1]!);
      for (let cell = 0; cell < 3; cell++) table[row + cell] = old[from + cell]!;
    }
  }

  /** Three numbers for each key of a text: the key's, and where its postings start and end. */
  function readLines(text: string): Int32Array {
    const lines: number[] = [];
    for (let start = 0; start < text.length;) {
      const end = text.indexOf('\n', start);
      let first = 0x811c9dc5 | 0;
      let second = 0x2545f491;
      for (let at = start; at < end; at++) {
        const code = text.charCodeAt(at);
        first = Math.imul(first ^ code, 0x01000193);
        second = Math.imul(second ^ (second >>> 15) ^ code, 0x5bd1e995);
      }
      first ^= first >>> 15;
      if (keys.length * 6 > table.length) grow();
      const row = rowOf(first, second);
      table[row] = first;
      table[row + 1] = second;
      table[row + 2] ||= keys.push(text.slice(start, end));
      start = text.indexOf('\n', end + 1) + 1;
      lines.push(table[row + 2]! - 1, end + 1, start - 1);
    }
    return new Int32Array(lines);
  }
  return { keys, readLines };
}

/** Turns each page's keys into each key's pages. A page may come as several texts, in the form of `countSlots`. */
export function invert(texts: { page: number; postings: string }[]): Inverted {
  const table = createKeyTable();
  const lines = texts.map(({ postings }) => table.readLines(postings));
  // Copies, since slices of the pages' texts are slow to compare.
  const keys = (JSON.parse(JSON.stringify(table.keys)) as string[]).sort();
  const order = table.readLines([...keys, ''].join('\n\n')).filter((_, at) => at % 3 === 0);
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
  const starts = new Int32Array(keys.length + 1);
  const ends = new Int32Array(keys.length);
  order.forEach((key, rank) => (starts[rank + 1] = (ends[key] = starts[rank]!) + sizes[key]! + 1));
  const buffer = new Uint8Array(starts[keys.length]!).fill(SPACE);
  pass(ends, buffer);
  return { keys, postings: new TextDecoder().decode(buffer), starts };
}
