import path from 'node:path';
import { expect, it } from 'vitest';
import { openSite } from '../../test/support.ts';
import { rebasePaths } from './rebase-paths.ts';

const FILES = [
  'src/X.tsx',
  'src/ui/index.js',
  'src/pages/p.md',
  'A.cs',
  's.png',
  'a b.png',
  'docs/b.md',
  'docs/g/c.md',
];

function rebased(text, name = 'a.md') {
  const { dir } = openSite(Object.fromEntries(FILES.map((file) => [file, ''])));
  return rebasePaths(text, name, { from: path.join(dir, 'docs'), to: path.join(dir, 'versioned_docs/version-1') });
}

it.each([
  "import X from '../src/X';",
  'import {\n  X,\n} from "../src/X.js";\nimport "../src/ui";',
  "export { X } from '../src/X';",
  "import text from '!!raw-loader!../A.cs';\nimport again from '../A.cs?raw';",
  "export const X = lazy(() => import('../src/X'));",
  '<img src={require(\'../s.png\').default} /> <img src="../s.png"> <img src=../s.png>',
  '<img srcset="../s.png 1x, ../s.png 2x"> <source srcSet="../s.png" />',
  '![a](../s.png "Title") ![b](<../a b.png>) ![c](../a%20b.png) [`d`](../src/pages/p.md#top)',
  '[a]: ../s.png',
  '---\nimage: ../s.png\n---',
  '```cs file=../A.cs#L1-L2\n```\n\n- a\n\n  ```cs file="../A.cs" region=One\n  ```',
  "```mdx-code-block\nimport X from '../src/X';\n```",
])('keeps the targets of %j', (text) => {
  expect(rebased(text)).toBe(text.replaceAll('../', '../../'));
});

it.each([
  "```js\nimport X from '../src/X';\n```",
  'Write `import X from \'../src/X\'`, or see ../src/X.tsx and "../s.png".',
  "<CodeBlock>{`\nimport X from '../src/X';\n`}</CodeBlock>",
  '[a URL](../src) [another](../blog/) [a doc](./b.md) ![missing](../gone.png)',
])('leaves %j alone', (text) => {
  expect(rebased(text)).toBe(text);
});

it('keeps a path within the version, even if it leaves the docs on its way', () => {
  expect(rebased('[b](../b.md) [c](../../docs/g/c.md) ![](../../s.png)', 'g/a.md')).toBe(
    '[b](../b.md) [c](./c.md) ![](../../../s.png)',
  );
});

it('corrects the code and the styles that lie among the docs', () => {
  expect(rebased("import X from '../src/X';", 'Demo.tsx')).toBe("import X from '../../src/X';");
  expect(rebased('a { background: url(../s.png) }', 'a.css')).toBe('a { background: url(../../s.png) }');
});
