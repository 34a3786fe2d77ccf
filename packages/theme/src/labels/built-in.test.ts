import { expect, test } from 'vitest';
import { englishBlogLabels } from './blog.ts';
import { builtInLanguage, LANGUAGES } from './built-in.ts';
import { englishLabels } from './en.ts';

const placeholders = (labels: Record<string, string>) =>
  Object.fromEntries(Object.entries(labels).map(([name, text]) => [name, text.match(/\{\w+\}/g)?.sort()]));

test.each(Object.entries(LANGUAGES))('%s has every label, with the placeholders of the English one', (_, language) => {
  const translated = { dateLocale: '', ...language.labels, ...language.blog };
  expect(placeholders(translated)).toStrictEqual(placeholders({ ...englishLabels, ...englishBlogLabels }));
});

test.each([
  ['pt-BR', 'pt'],
  ['pt_PT', 'pt'],
  ['FR', 'fr'],
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW', 'zh-Hant'],
  ['zh-Hant', 'zh-Hant'],
])('the tag %s gets the labels of %s', (tag, name) => {
  expect(builtInLanguage(tag)).toBe(LANGUAGES[name]);
});

test('another language has none', () => {
  expect(builtInLanguage('en-GB')).toBeUndefined();
});
