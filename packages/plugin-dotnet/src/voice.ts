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

const fill = (text: string, values: Values): string =>
  text.replace(/\\?\{(\w+)\\?\}/g, (written, name: string) => String(values[name] ?? written));

/** Words the generated pages for one locale. */
export interface Voice {
  locale: string;
  /** Its words are not those of the default locale. */
  isForeign: boolean;
  /** As plain text. */
  text(word: Word, values?: Values): string;
  /** As Markdown. The values are Markdown too. */
  say(word: Word, values?: Values): string;
}

/** The default locale's comes first. */
export function voicesOf(options: Options, { defaultLocale, locales }: Locales): Voice[] {
  const usual = JSON.stringify(wordsFor(options, defaultLocale));
  const names = new Set([defaultLocale, ...locales.map(({ name }) => name)]);
  return [...names].map((locale) => {
    const words = wordsFor(options, locale);
    const isForeign = JSON.stringify(words) !== usual;
    const language = languageOfWords(options, locale);
    return {
      locale,
      isForeign,
      text: (word, values = {}) => fill(words[word], values),
      say(word, values = {}) {
        const markdown = fill(escape(words[word]), values);
        // The page is marked with the language of its doc comments, which are not translated.
        return isForeign ? `<span lang="${language}">${markdown}</span>` : markdown;
      },
    };
  });
}

/** A generated page, in the words of each locale. The overlay's front matter wins over the given one. */
export function voicedPage(
  voices: Voice[],
  name: string,
  overlay: Overlay | undefined,
  write: (voice: Voice) => { frontMatter: object; body: string },
): VirtualFile {
  const [page, ...others] = voices.map((voice) => {
    const { frontMatter, body } = write(voice);
    return virtualPage(
      name,
      overlay,
      { ...frontMatter, [LOCALE_KEY]: voice.isForeign ? voice.locale : undefined },
      body,
    );
  });
  const texts = others.map(({ text }, at) => [voices[at + 1]!.locale, text]);
  return { ...page!, localized: Object.fromEntries(texts.filter(([, text]) => text !== page!.text)) };
}
