// A pack is many files in one download: a line of JSON that lists them, and then their bytes.
//
// A third of an assembly is metadata tables, in whose rows gzip finds few repeats. So a pack holds each table column by
// column, and a column of rising numbers as the differences between them. That saves a tenth of the download.

export type Table = [offset: number, rowSize: number, rows: number];

export interface PackedFile {
  path: string;
  content: Uint8Array;
  tables?: Table[];
}

/** `differenced` has the offsets of the columns that hold differences. */
type Entry = [path: string, size: number, tables: Table[], differenced: number[]];

const NEWLINE = 10;

/** Differences also blur the repeats that gzip would find, so they are used only below this share of the entropy. */
const MAX_ENTROPY_RATIO = 0.8;

/** The bits that the bytes would take, if each were coded by how often it occurs. */
function entropy(bytes: Uint8Array): number {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]!++;
  const occurring = [...counts].filter((count) => count > 0);
  return occurring.reduce((bits, count) => bits + count * Math.log2(bytes.length / count), 0);
}

function encode({ path, content, tables = [] }: PackedFile): { entry: Entry; bytes: Uint8Array } {
  const bytes = new Uint8Array(content);
  const differenced: number[] = [];
  for (const [offset, rowSize, rows] of tables) {
    for (let column = 0; column < rowSize; column++) {
      const values = new Uint8Array(rows).map((_, row) => content[offset + row * rowSize + column]!);
      const differences = values.map((value, row) => value - (values[row - 1] ?? 0));
      const start = offset + column * rows;
      const isRising = entropy(differences) < MAX_ENTROPY_RATIO * entropy(values);
      if (isRising) differenced.push(start);
      bytes.set(isRising ? differences : values, start);
    }
  }
  return { entry: [path, content.length, tables, differenced], bytes };
}

function decode([path, , tables, differenced]: Entry, bytes: Uint8Array): PackedFile {
  const content = new Uint8Array(bytes);
  for (const [offset, rowSize, rows] of tables) {
    for (let column = 0; column < rowSize; column++) {
      const start = offset + column * rows;
      const isRising = differenced.includes(start);
      let value = 0;
      for (let row = 0; row < rows; row++) {
        // Storing a byte wraps the sum around, as it did the difference.
        value = bytes[start + row]! + (isRising ? value : 0);
        content[offset + row * rowSize + column] = value;
      }
    }
  }
  return { path, content };
}

export function writePack(files: PackedFile[]): Uint8Array[] {
  const encoded = files.map(encode);
  const index = JSON.stringify(encoded.map(({ entry }) => entry));
  return [new TextEncoder().encode(`${index}\n`), ...encoded.map(({ bytes }) => bytes)];
}

export function readPack(bytes: Uint8Array): PackedFile[] {
  let offset = bytes.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset))) as Entry[];
  const files: PackedFile[] = [];
  for (const entry of index) {
    const [, size] = entry;
    files.push(decode(entry, bytes.subarray(offset, offset + size)));
    offset += size;
  }
  return files;
}
