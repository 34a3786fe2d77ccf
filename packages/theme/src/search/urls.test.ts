import { expect, test } from 'vitest';
import { contextAt } from './context.ts';
import { hitUrl, resultsUrl } from './urls.ts';

const setup = { pagePath: '/lib/search/', baseUrl: '/lib/', versionPath: '/lib/' };
const older = { ...setup, versionPath: '/lib/docs/1.0/' };

test('a hit carries its terms and leads to its section', () => {
  expect(hitUrl({ document: { u: '/a/', h: '#b' }, terms: ['c#', 'x'] })).toBe('/a/?_highlight=c%23&_highlight=x#b');
  expect(hitUrl({ document: { u: '/a?id=1' }, terms: ['x'] })).toBe('/a?id=1&_highlight=x');
  expect(hitUrl({ document: { u: '/a/' }, terms: [] })).toBe('/a/');
});

test('the results page gets only the parameters that say something', () => {
  expect(resultsUrl(setup, '')).toBe('/lib/search/');
  expect(resultsUrl(setup, 'a&b')).toBe('/lib/search/?q=a%26b');
  expect(resultsUrl(older, 'a', 'docs/api')).toBe('/lib/search/?q=a&ctx=docs%2Fapi&version=docs%2F1.0%2F');
});

test('a version outside the base URL is an error', () => {
  expect(() => resultsUrl({ ...setup, versionPath: '/docs/' }, 'a')).toThrow(
    "Version url '/docs/' does not start with base url '/lib/'.",
  );
});

test.each([
  ['/lib/docs/api/a/', setup, 'docs/api'],
  ['/lib/docs/api', setup, 'docs/api'],
  ['/lib/docs/apiary/', setup, 'docs'],
  ['/lib/docs/1.0/api/a/', older, 'docs/api'],
  ['/lib/about/', older, undefined],
])('%s is in its innermost context', (pathname, own, expected) => {
  expect(contextAt(pathname, { ...own, contexts: [{ path: 'docs' }, { path: 'docs/api' }] })?.path).toBe(expected);
});
