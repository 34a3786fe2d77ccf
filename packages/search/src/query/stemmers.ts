import { stem as english } from 'porter2';
import { baseLanguage } from '../shared/fillers.ts';

export type Stemmer = (word: string) => string;

// Spelled out, so that a bundler makes a chunk of each and a reader downloads one at most.
const LOADERS: Record<string, () => Promise<{ stemmer: Stemmer }>> = {
  da: () => import('@orama/stemmers/danish'),
  de: () => import('@orama/stemmers/german'),
  es: () => import('@orama/stemmers/spanish'),
  fi: () => import('@orama/stemmers/finnish'),
  fr: () => import('@orama/stemmers/french'),
  it: () => import('@orama/stemmers/italian'),
  nb: () => import('@orama/stemmers/norwegian'),
  nl: () => import('@orama/stemmers/dutch'),
  no: () => import('@orama/stemmers/norwegian'),
  pt: () => import('@orama/stemmers/portuguese'),
  ru: () => import('@orama/stemmers/russian'),
  sv: () => import('@orama/stemmers/swedish'),
  uk: () => import('@orama/stemmers/ukrainian'),
};

/** English is always among them, since code and untranslated pages are English on any site. */
export async function loadStemmers(language: string): Promise<Stemmer[]> {
  const own = await LOADERS[baseLanguage(language)]?.();
  return own ? [own.stemmer, english] : [english];
}
