import { expect, it } from 'vitest';
import { suggestPath } from './suggest.ts';

const PATHS = [
  '/docs/guides/installation/',
  '/docs/1.0/guides/installation/',
  '/docs/guides/enums/',
  '/docs/api/options/',
];

it.each([
  ['/docs/guides/instalation', '/docs/guides/installation/'],
  ['/docs/1.0/guides/install', '/docs/1.0/guides/installation/'],
  ['/docs/guides/options', '/docs/api/options/'],
  ['/docs/enums.md', '/docs/guides/enums/'],
  ['/docs/guides/pricing', undefined],
])('suggests for %s: %s', (wanted, match) => expect(suggestPath(wanted, PATHS)).toBe(match));
