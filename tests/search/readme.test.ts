import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSite } from '../support/site.ts';

test("the README's example prints what it says", () => {
  const readme = readFileSync(new URL('../../packages/search/README.md', import.meta.url), 'utf8');
  const [, example] = /```js\n(.*?)```/s.exec(readme)!;
  const { dir } = createSite({ 'example.js': example });
  const output = execFileSync(process.execPath, ['example.js'], { cwd: dir, encoding: 'utf8', env: { NO_COLOR: '1' } });
  expect(output).toBe(example.split('// ').at(-1));
  expect(example.split('\n').length).toBeLessThan(20);
});
