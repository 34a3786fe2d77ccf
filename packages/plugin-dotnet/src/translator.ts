import { isDeepStrictEqual } from 'node:util';
import type { Site } from '@mapdocs/core';
import type { VirtualFile } from '@mapdocs/plugin-docs';
import { escape } from './markdown.ts';
import type { Options } from './options.ts';
import { virtualPage, type Overlay } from './overlay.ts';
import { languageOfWords, wordsFor, type Word } from './words.ts';

export type Locales = Pick<Site, 'defaultLocale' | 'locales'>;

/** The front matter key by which a generated page tells the remark plugin its locale. */
export const LOCALE_KEY = 'dotnet_locale';

type Values = Record<string, string | number>;

/** A placeholder is `{name}`, or `\{name\}` once its label has been escaped for Markdown. */
const PLACEHOLDER = /\\?\{(\w+)\\?\}/g;

const fill = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (written, name: string) => String(values[name] ?? written));

/** Supplies the labels of generated pages in one locale. */
export interface Translator {
  locale: string;
  /** Whether its labels differ from those of the default locale. */
  differsFromDefault: boolean;
  /** Returns a label as plain text. */
  text(word: Word, values?: Values): string;
  /** Returns a label as Markdown. The values must be Markdown too. */
  say(word: Word, values?: Values): string;
}

export type Translators = [ofDefaultLocale: Translator, ...others: Translator[]];

export interface PageContent {
  frontMatter: object;
  body: string;
}

function createTranslator(options: Options, locale: string, defaultLocale: string): Translator {
  const words = wordsFor(options, locale);
  const differsFromDefault = !isDeepStrictEqual(words, wordsFor(options, defaultLocale));
  const language = languageOfWords(options, locale);
  return {
    locale,
    differsFromDefault,
    text: (word, values = {}) => fill(words[word], values),
    say(word, values = {}) {
      const markdown = fill(escape(words[word]), values);
      // The page is marked with the language of its doc comments, which are not translated.
      return differsFromDefault ? `<span lang="${language}">${markdown}</span>` : markdown;
    },
  };
}

export function translatorsFor(options: Options, { defaultLocale, locales }: Locales): Translators {
  const translatorFor = (locale: string): Translator => createTranslator(options, locale, defaultLocale);
  const otherLocales = locales.map(({ name }) => name).filter((name) => name !== defaultLocale);
  return [translatorFor(defaultLocale), ...otherLocales.map(translatorFor)];
}

/** Writes a generated page in each locale. The overlay's front matter wins over the one that `write` returns. */
export function translatedPage(
  translators: Translators,
  name: string,
  overlay: Overlay | undefined,
  write: (translator: Translator) => PageContent,
): VirtualFile {
  function pageFor(translator: Translator): VirtualFile {
    const { frontMatter, body } = write(translator);
    const locale = translator.differsFromDefault ? translator.locale : undefined;
    return virtualPage(name, overlay, { ...frontMatter, [LOCALE_KEY]: locale }, body);
  }
  const [defaultTranslator, ...others] = translators;
  const page = pageFor(defaultTranslator);
  const localized: Record<string, string> = {};
  for (const translator of others) {
    const { text } = pageFor(translator);
    if (text !== page.text) localized[translator.locale] = text;
  }
  return { ...page, localized };
}
