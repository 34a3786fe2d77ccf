import { findFences } from '@mapdocs/plugin-docs/markdown';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toFence } from './fences.ts';

const texts = (markdown: string) => findFences(markdown).map((fence) => fence.text);

describe('findFences', () => {
  it('gives the language, the options and the lines', () => {
    expect(findFences('a\n\n```csharp check id=x \none\n```\nb')).toEqual([
      { language: 'csharp', meta: 'check id=x', text: 'one', line: 3, endLine: 5 },
    ]);
  });

  it('takes blocks out of lists and quotes', () => {
    expect(texts('1. ```cs\n   a\n     b\n   ```\n\n> ```cs\n> c\n>\n> ```')).toEqual(['a\n  b', 'c\n']);
  });

  it('ends a block with its quote', () => {
    expect(texts('> ```cs\n> a\n\n```cs\nb\n```')).toEqual(['a', 'b']);
  });

  it('sees no block inside a longer fence, a comment or inline code', () => {
    expect(findFences('````md\n```cs\na\n```\n````').map((fence) => fence.language)).toEqual(['md']);
    expect(texts('<!--\n```cs\na\n```\n-->\n{/*\n```cs\nb\n```\n*/}\n``` a ```')).toEqual([]);
  });

  it('reads back whatever toFence wrote, at any indentation', () => {
    const line = fc.constantFrom('', 'a', '  b', '```', '````cs', '~~~', '> c', '<!--', '- d');
    const property = fc.property(
      fc.array(line, { minLength: 1 }),
      fc.constantFrom('', '   ', '> ', '> >   '),
      (lines, prefix) => {
        const markdown = toFence('cs', lines.join('\n')).replace(/^/gm, prefix);
        expect(texts(markdown)).toEqual([lines.join('\n')]);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});
