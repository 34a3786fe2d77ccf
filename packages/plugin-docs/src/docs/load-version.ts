import path from 'node:path';
import type { Problem, Site } from '@mapdocs/core';
import { translationFolders } from '../instance.ts';
import type { Options } from '../options.ts';
import { warningAt } from '../problem.ts';
import { loadSidebars } from '../sidebars/load.ts';
import { categorySchema, type CategoryFile, type SidebarsConfig } from '../sidebars/schema.ts';
import { MARKDOWN, placeOfKey, readData, relativeTo, type TextFile } from '../source/files.ts';
import type { Version } from '../versions/versions.ts';
import { CATEGORY_FILE, readContent, TAGS_FILE } from './content.ts';
import { readDoc, type DocFile } from './doc.ts';
import { readLabels, readTranslatedFiles } from './translations.ts';

export interface Category extends CategoryFile {
  file: string;
  translation?: CategoryFile;
}

/** One version of the docs in one locale. */
export interface LoadedVersion {
  site: Site;
  options: Options;
  version: Version;
  locale: string;
  /** The drafts are among them, since a sidebar may name one. */
  docs: DocFile[];
  byId: Map<string, DocFile>;
  /** By folder. */
  categories: Map<string, Category>;
  sidebars: SidebarsConfig;
  labels: Map<string, string>;
  tagsFile?: TextFile;
  /** Gives the URL path for a slug. */
  href(slug: string): string;
  /** The URLs of its sidebars' links that are not to be checked. */
  skipCheck: string[];
  problems: Problem[];
}

type Localized = Pick<LoadedVersion, 'site' | 'locale'>;

export const isPublished = (site: Site, doc: DocFile): boolean => site.mode === 'dev' || !doc.frontMatter.draft;

/** Gives the language of a text that has no translation, or undefined in the default locale. */
export const fallbackLang = ({ site, locale }: Localized): string | undefined =>
  locale === site.defaultLocale ? undefined : site.locales.find(({ name }) => name === site.defaultLocale)?.htmlLang;

export const langOf = (localized: Localized, doc: DocFile): string | undefined =>
  doc.source === doc.original ? fallbackLang(localized) : undefined;

/** A plugin may give a file that it generates in several languages. */
function generatedIn(locale: string, source: TextFile): TextFile | undefined {
  const text = source.virtual?.localized?.[locale];
  return text ? { ...source, text } : undefined;
}

function indexById(site: Site, docs: DocFile[], problems: Problem[]): Map<string, DocFile> {
  const byId = new Map<string, DocFile>();
  for (const doc of docs) {
    const first = byId.get(doc.id);
    if (!first || !isPublished(site, first)) byId.set(doc.id, doc);
    // With equal slugs too, core reports a duplicate route.
    else if (first.slug !== doc.slug) {
      const owner = relativeTo(site.dir, first.source.file);
      const message = `The id "${doc.id}" is taken by ${owner}, so no sidebar file can name this page.`;
      problems.push(warningAt(placeOfKey(doc.source, 'id'), message, 'Give one of them another id.'));
    }
  }
  return byId;
}

/** Loads a version in each locale. Its originals are read once. */
export async function loadVersion(
  site: Site,
  options: Options,
  version: Version,
  wants: (file: string) => boolean,
  problems: Problem[],
): Promise<LoadedVersion[]> {
  const files = await readContent(site, options, version, wants, problems);
  const sidebars = await loadSidebars(site, version.sidebarFile, problems);
  const settings = { variables: version.variables, hasNumberPrefixes: options.numberPrefixParser, problems };
  const originals = [...files]
    .filter(([name]) => MARKDOWN.test(name))
    .map(([name, file]) => readDoc(name, file, settings));
  const categoryFiles = [...files].filter(([name]) => CATEGORY_FILE.test(name));

  return site.locales.map(({ name: locale }) => {
    const folders = translationFolders(site.dir, options.id, locale, version.name);
    const translated = readTranslatedFiles(folders, files, wants, problems);
    const docs = originals.map((doc) => {
      const translation = translated.get(doc.path);
      if (translation) return readDoc(doc.path, translation, settings, doc);
      const generated = generatedIn(locale, doc.source);
      return generated ? readDoc(doc.path, generated, settings) : doc;
    });
    const categories = new Map<string, Category>();
    for (const [name, source] of categoryFiles) {
      const translation = readData(translated.get(name) ?? generatedIn(locale, source), categorySchema, problems);
      const original = readData(source, categorySchema, problems);
      categories.set(path.posix.dirname(name), { ...original, file: source.file, translation });
    }
    return {
      site,
      options,
      version,
      locale,
      docs,
      byId: indexById(site, docs, problems),
      categories,
      sidebars,
      labels: readLabels(folders, problems),
      tagsFile: translated.get(TAGS_FILE) ?? files.get(TAGS_FILE),
      href: (slug) => site.href(`${version.base}/${slug}`, locale),
      skipCheck: [],
      problems,
    };
  });
}
