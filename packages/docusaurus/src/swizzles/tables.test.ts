import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readTable } from './tables.ts';

function read(code, others = {}) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-unit-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries({ 'table.tsx': code, ...others }))
    fs.writeFileSync(path.join(dir, name), text);
  const { entries, ...table } = readTable(path.join(dir, 'table.tsx'));
  return { ...table, entries: Object.fromEntries(entries) };
}

test('finds the keys behind a variable and a type, with the import of each', () => {
  const table = read(`import A from './A'; import { B as C } from 'pack';
    const table = { A, 'custom-b': C, D: () => <i /> } satisfies object;
    export default table;`);
  expect(table).toStrictEqual({
    hasOnlyKnownKeys: true,
    hasNoSideEffects: true,
    entries: { A: { specifier: './A', name: 'default' }, 'custom-b': { specifier: 'pack', name: 'B' }, D: undefined },
  });
});

test("follows a spread into the site's own modules", () => {
  const others = { 'all.js': 'export const E = 1; export function F() {}', 'more.js': 'export default { G: 1 };' };
  const table = read(
    "import * as all from './all'; import more from './more'; export default { ...all, ...more };",
    others,
  );
  expect([Object.keys(table.entries), table.hasOnlyKnownKeys]).toEqual([['E', 'F', 'G'], true]);
});

test.each([
  "import icons from 'pack'; export default { ...icons };",
  'export default { [name]: 1 };',
  'export default make();',
])('knows that it cannot tell all the keys of %s', (code) => expect(read(code).hasOnlyKnownKeys).toBe(false));

test.each(["import './style.css';", 'library.add(icons);'])('does not pass by a table that runs %s', (effect) => {
  expect(read(`${effect} export default {};`).hasNoSideEffects).toBe(false);
});
