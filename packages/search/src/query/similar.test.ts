import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editCounter, wildcardMatcher } from './similar.ts';

const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 1, maxLength: 6 });

function slowEdits(a, b) {
  if (!a || !b) return a.length + b.length;
  if (a[0] === b[0]) return slowEdits(a.slice(1), b.slice(1));
  const swapped = a[0] === b[1] && a[1] === b[0] ? slowEdits(a.slice(2), b.slice(2)) : Infinity;
  return 1 + Math.min(slowEdits(a.slice(1), b), slowEdits(a, b.slice(1)), slowEdits(a.slice(1), b.slice(1)), swapped);
}

test('edits are counted as by the definition, over a run of words', () => {
  const property = fc.property(word, fc.array(word), fc.nat(2), fc.boolean(), (typed, others, most, toPrefix) => {
    const edits = editCounter(typed, most, toPrefix);
    for (const other of others.sort()) {
      const targets = toPrefix ? Array.from({ length: other.length + 1 }, (_, end) => other.slice(0, end)) : [other];
      const expected = Math.min(...targets.map((target) => slowEdits(typed, target)));
      expect(edits(other)).toBe(expected <= most ? expected : Infinity);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a wildcard matches as a regular expression would', () => {
  const pattern = fc.array(fc.constantFrom('', 'a', 'b', 'ab'), { minLength: 2, maxLength: 4 });
  const property = fc.property(pattern, word, (pieces, other) => {
    expect(wildcardMatcher(pieces.join('*'))(other)).toBe(new RegExp(`^${pieces.join('.*')}$`).test(other));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
