import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitAtTerms } from './split-terms.ts';

test.each([
  ['Map, map and remap maps', ['map'], '[Map], [map] and remap maps'],
  ['IOrderLine inline XMLReader', ['line', 'order', 'xml'], 'I[Order][Line] inline [XML]Reader'],
  ['C# or C++ on .NET', ['c#', 'c++', '.net'], '[C#] or [C++] on [.NET]'],
  ['mapping', ['map', 'mapping'], '[mapping]'],
  ['RMG012 RMG0123', ['rmg012'], '[RMG012] RMG0123'],
  ['設定ファイルを作成', ['ファイル'], '設定[ファイル]を作成'],
  ['Größe', ['größe'], '[Größe]'],
  ['a (b', ['', ' ', '(', '.*'], 'a [(]b'],
])('%s is marked', (text, terms, expected) => {
  expect(
    splitAtTerms(text, terms)
      .map((piece, at) => (at % 2 ? `[${piece}]` : piece))
      .join(''),
  ).toBe(expected);
});

test('no text is lost, whatever the terms', () => {
  const text = fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: 'binary' }));
  const property = fc.property(fc.array(text), (terms) => {
    expect(splitAtTerms(terms.join(' '), terms).join('')).toBe(terms.join(' '));
  });
  fc.assert(property, { seed: 1 });
});
