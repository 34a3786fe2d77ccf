import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWordKey } from './format.ts';
import { manifestPath } from './manifest-path.ts';
import { packNumber, unpackNumbers } from './numbers.ts';
import { forEachWord, wordsOf } from './tokenize.ts';

const terms = (text) => wordsOf(text).flatMap((word) => word.terms.map((term) => term.text));

test.each([
  ['C#, F# and C++.', 'c# f# and c++'],
  ['(.NET)', '.net net'],
  ['ASP.NET', 'asp.net asp net'],
  ['List<T>', 'list t'],
  ['RMG012', 'rmg012 rmg 012'],
  ['MapPropertyAttribute', 'mappropertyattribute map property propertyattribute attribute'],
  ['IOrder.XMLReader', 'iorder.xmlreader iorder i order xmlreader xml reader'],
  ['DTOs', 'dtos'],
  ['max_depth', 'maxdepth max depth'],
  ["It doesn't end. Next", 'it doesn end next'],
  ['page#anchor', 'page anchor'],
  ['Größe naïve nai\u0308ve ＡＢＣ', 'grosse naive naive abc'],
  ['Hoch\u00adspannungs\u00adkabel', 'hochspannungskabel'],
  ['كِتَابٌ', 'كتاب'],
  ['IŞIK ışık İzmir', 'isik isik izmir'],
  ['ΟΔΟΣ οδός', 'οδοσ οδοσ'],
  ['Настройка', 'настроика'],
  ['创建配置文件', '创建 配置 文件'],
  ['JSONファイルを', 'json ファイル を'],
  ['x'.repeat(500), ''],
])('%s gives %s', (text, expected) => {
  expect(terms(text).join(' ')).toBe(expected);
});

test('every term of any text is a word key, and lies where it says', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'aB.#+_1 !é‼配\n') }));
  const property = fc.property(text, (sample) => {
    forEachWord(sample, (word, start) => {
      const { written } = word;
      expect(sample.slice(start, start + written.length)).toBe(written);
      for (const term of word.terms) {
        expect(term.text).toMatch(/^\S+$/);
        expect(isWordKey(term.text)).toBe(true);
        expect(term.end).toBeLessThanOrEqual(written.length);
      }
    });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('packed numbers come back, and need no escapes in JSON', () => {
  const property = fc.property(fc.array(fc.nat()), (numbers) => {
    const packed = numbers.map(packNumber).join('');
    expect([...unpackNumbers(packed)]).toEqual(numbers);
    expect(JSON.stringify(packed)).toBe(`"${packed}"`);
  });
  fc.assert(property, { seed: 1 });
});

test('each version and context has a plain file name of its own', () => {
  const part = fc.string({ unit: fc.constantFrom(...'aA/._~%?é'), maxLength: 3 });
  const property = fc.property(fc.uniqueArray(fc.tuple(part, part), { selector: String, maxLength: 60 }), (pairs) => {
    const names = pairs.map(([version, context]) => manifestPath(version, context));
    for (const name of names) expect(name).toMatch(/^index[a-z\d_~.-]+$/);
    expect(new Set(names).size).toBe(pairs.length);
  });
  fc.assert(property, { seed: 1 });
});
