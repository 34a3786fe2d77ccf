import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { config, createSite } from '../support/site.ts';
import { hashTree } from '../support/tree.ts';

const PLUGIN = `
import fs from 'node:fs';
const { CLOSED_OVER } = process.env;
const readEarly = fs.readFileSync(new URL('./early.txt', import.meta.url), 'utf8');
let remembered;
const stamp = () => async (tree) => {
  remembered ??= await fs.promises.readFile('late.txt', 'utf8');
  const value = [CLOSED_OVER, readEarly, process.env.READ_LATE, remembered, ...fs.readdirSync('listed')].join(' ');
  tree.children.push({ type: 'paragraph', children: [{ type: 'text', value }] });
};`;

const WIDGET = `
import word from './word';
import './widget.css';
export default () => <p>{word} {import.meta.env.VITE_EDITION} {typeof window === 'undefined' && process.env.PRERENDERED}</p>;`;

const POSTCSS = `
const fs = require('fs');
const Once = (root) => root.append('.' + fs.readFileSync('postcss.txt', 'utf8') + ' { order: 1 }');
module.exports = { plugins: [{ postcssPlugin: 'fixture', Once }] };`;

const settings = (tagline) =>
  config({ imports: PLUGIN, docs: 'remarkPlugins: [stamp]', site: `tagline: '${tagline}'` });
const FIXED_TIME = new Date('2020-01-01');

const createFixture = () =>
  createSite({
    'mapdocs.config.ts': settings('first'),
    'docs/a.mdx':
      "import Widget from '../src/Widget';\nimport Part from './_part.md';\n\n# A\n\n<Widget />\n\n<Part />\n",
    'docs/b.md': '# B\n\n```js file=../sample.js\n```\n\n![](./picture.svg)\n',
    'docs/_part.md': 'Part',
    'docs/picture.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'sample.js': 'sample',
    'src/Widget.jsx': WIDGET,
    'src/word.ts': "export default 'word';",
    'src/widget.css': '@import "./alias"; @import "@site/src/rooted.css";',
    'src/alias.css': '.alias { order: 1 }',
    'src/rooted.css': '.rooted { order: 1 }',
    'postcss.config.cjs': POSTCSS,
    'postcss.txt': 'postcss',
    'early.txt': 'early',
    'late.txt': 'late',
    'listed/first': '',
    'static/kept.txt': 'mark00',
  });

/** Each changes one kind of input, so that `mark` must show in the output. */
const EDITS = {
  'a page': (mark) => ({ files: { 'docs/c.md': `# C\n\n${mark}\n` } }),
  'a partial': (mark) => ({ files: { 'docs/_part.md': mark } }),
  'included code': (mark) => ({ files: { 'sample.js': mark } }),
  'an image': (mark) => ({ files: { 'docs/picture.svg': `<svg id="${mark}" width="9" height="9"/>` } }),
  'a category': (mark) => ({ files: { 'docs/d/_category_.json': `{ "label": "${mark}" }`, 'docs/d/e.md': '# E' } }),
  'the config': (mark) => ({ files: { 'mapdocs.config.ts': settings(mark) } }),
  'a module that shadows another': (mark) => ({ files: { 'src/word.js': `export default '${mark}';` } }),
  'a stylesheet imported without its extension': (mark) => ({ files: { 'src/alias.css': `.${mark} { order: 1 }` } }),
  'a file that PostCSS reads': (mark) => ({ files: { 'postcss.txt': mark } }),
  'a static file of the same size and time': (mark) => ({ files: { 'static/kept.txt': mark } }),
  'a file that the config reads': (mark) => ({ files: { 'early.txt': mark } }),
  'a file that a remark plugin reads once': (mark) => ({ files: { 'late.txt': mark } }),
  'a folder that a remark plugin lists': (mark) => ({ files: { [`listed/${mark}`]: '' } }),
  'a variable that the config reads': (mark) => ({ env: { CLOSED_OVER: mark } }),
  'a variable that a remark plugin reads': (mark) => ({ env: { READ_LATE: mark } }),
  'a variable of Vite': (mark) => ({ env: { VITE_EDITION: mark } }),
  'a variable that a component reads': (mark) => ({ env: { PRERENDERED: mark } }),
};

/** Each edit is checked by its mark. A cold build takes longer, so the bytes are compared after every few. */
const EDITS_PER_COLD_BUILD = 6;

it('a warm build equals a cold one after edits of every kind, in a seeded order', { timeout: 600_000 }, async () => {
  const kinds = Object.keys(EDITS);
  const [order] = fc.sample(fc.shuffledSubarray(kinds, { minLength: kinds.length }), { seed: 20, numRuns: 1 });
  const [warm, cold] = [createFixture(), createFixture()];
  const output = (site) => path.join(site.dir, 'build');
  const resetTime = () => fs.utimesSync(path.join(warm.dir, 'static/kept.txt'), FIXED_TIME, FIXED_TIME);
  const env = {};
  resetTime();
  await warm.build({ UNRELATED: '0' });
  const bundledAt = () => fs.statSync(path.join(warm.dir, '.mapdocs/build/bundle/record')).mtimeMs;
  const firstBundledAt = bundledAt();
  expect(await warm.build({ ...env, UNRELATED: '1' })).toMatch(/ 0 compiled, .* 0 rendered/);
  expect(bundledAt()).toBe(firstBundledAt);

  for (const [index, kind] of order.entries()) {
    const mark = `mark${index + 10}`;
    const edit = EDITS[kind](mark);
    Object.assign(env, edit.env);
    for (const site of [warm, cold]) site.write(edit.files ?? {});
    if (edit.files?.['static/kept.txt']) resetTime();
    await warm.build({ ...env, MAPDOCS_WORKERS: String(index % 4 === 0 ? 1 : 0) });
    const tree = hashTree(output(warm));
    expect(
      Object.keys(tree).some((name) => warm.read(name).includes(mark)),
      kind,
    ).toBe(true);
    if ((order.length - 1 - index) % EDITS_PER_COLD_BUILD > 0) continue;
    cold.remove('.mapdocs');
    await cold.build(env);
    expect(tree, kind).toEqual(hashTree(output(cold)));
  }
});
