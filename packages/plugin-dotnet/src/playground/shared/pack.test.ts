import zlib from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPack, writePack } from './pack.ts';

const table = fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 8 }), fc.nat(10));
const file = fc.record({
  path: fc.string({ unit: 'grapheme' }),
  content: fc.uint8Array({ minLength: 200, maxLength: 300 }),
  tables: fc.tuple(table, table).map(([first, [offset, ...size]]) => [first, [offset + 100, ...size]]),
});

test('gives back every file with the same bytes', () => {
  const property = fc.property(fc.array(file), (files) => {
    const read = readPack(Buffer.concat(writePack(files)));
    expect(read).toEqual(files.map(({ path, content }) => ({ path, content })));
  });
  fc.assert(property, { seed: 1 });
});

test('makes a table of rising numbers easy to compress', () => {
  const content = new Uint8Array(Uint32Array.from({ length: 5000 }, (_, row) => row * 7).buffer);
  const size = (tables) => zlib.gzipSync(Buffer.concat(writePack([{ path: 'a', content, tables }]))).length;
  expect(size([[0, 4, 5000]])).toBeLessThan(size([]) / 10);
});
