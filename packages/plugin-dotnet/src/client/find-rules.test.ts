import { expect, it } from 'vitest';
import { findRules } from './find-rules.ts';

const rules = [
  { id: 'ACME002', title: 'Shape is not closed', terms: 'The outline {0} of the shape {1} has a gap at {2}' },
  { id: 'ACME020', title: 'Corner is not used', terms: 'The corner {0} of the shape {1} lies on no edge. spare point' },
  { id: 'ACME021', title: 'Too many corners', terms: '{0} has more than {1} corners' },
];

it.each([
  ['', ['ACME002', 'ACME020', 'ACME021']],
  ['acme20', ['ACME020']],
  ['ACME 020', ['ACME020']],
  ['acme02', ['ACME002', 'ACME020', 'ACME021']],
  ['021', ['ACME021']],
  ['A.cs(3,1): warning ACME002: The outline Int32 of', ['ACME002']],
  ['ACME002;ACME021', ['ACME002', 'ACME021']],
  ['corner shape', ['ACME020']],
  ['unused', ['ACME020']],
  ['spare', ['ACME020']],
  ['The corner TopLeft of the shape Acme.Square lies on no edge', ['ACME020']],
  ['Hexagon has more than 5 corners', ['ACME021']],
  ['colour of paint', []],
])('finds the rules for "%s"', (query, ids) => {
  expect(findRules(query, rules)).toEqual({ ids });
});

it('names an id that no rule has', () => {
  expect(findRules('acme17', rules)).toEqual({ ids: [], unknownId: 'ACME017' });
});
