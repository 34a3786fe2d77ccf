import path from 'node:path';
import type { Problem, Site } from '@mapdocs/core';
import type { Options } from '../options.ts';
import { loadSidebars } from '../sidebars/load.ts';
import { categorySchema, type CategoryFile, type SidebarsConfig } from '../sidebars/schema.ts';
import { MARKDOWN, readData, relativeTo, type TextFile } from '../source/files.ts';
import type { Version } from '../versions/versions.ts';
import { CATEGORY_FILE, readContent, TAGS_FILE } from './content.ts';
import { placeOfKey, readDoc, type DocFile } from './doc.ts';
import { readLabels, readTranslatedFiles, translationRoots, versionFolderName } from './translations.ts';

export interface Category extends CategoryFile {
  file: string;
  translation?: CategoryFile;
}

/** One version of the docs in one locale. */
export interface Edition {
  site: Site;
  options: Options;
  version: Version;
  locale: string;
  /** With the drafts, which sidebars may name. */
  docs: DocFile[];
  byId: Map<string, DocFile>;
  /** By folder. */
  categories: Map<string, Category>;
  sidebars: SidebarsConfig;
  labels: Map<string, string>;
  tagsFile?: TextFile;
  /** The URL path for a slug. */
  href(slug: string): string;
  /** The URLs of its sidebars' `pathname://` links. */
  skipCheck: string[];
  problems: Problem[];
}

export const isPublished = ({ site }: Pick<Edition, 'site'>, doc: DocFile): boolean =>
  site.mode === 'dev' || !doc.frontMatter.draft;

/** The language of a text that has no translation, or undefined in the default locale. */
export const fallbackLang = ({ site, locale }: Pick<Edition, 'site' | 'locale'>): string | undefined =>
  locale === site.defaultLocale ? undefined : site.locales.find(({ name }) => name === site.defaultLocale)?.htmlLang;

export const langOf = (edition: Pick<Edition, 'site' | 'locale'>, doc: DocFile): string | undefined =>
  doc.source === doc.original ? fallbackLang(edition) : undefined;

function indexById(site: Site, docs: DocFile[], problems: Problem[]): Map<string, DocFile> {
  const byId = new Map<string, DocFile>();
  for (const doc of docs) {
    const first = byId.get(doc.id);
    if (!first || !isPublished({ site }, first)) byId.set(doc.id, doc);
    // With equal slugs too, core reports a duplicate route.
    else if (first.slug !== doc.slug) {
      const message = `The id "${doc.id}" is taken by ${relativeTo(site.dir, first.source.file)}, so no sidebar file can name this page.`;
      problems.push({
        severity: 'warning',
        ...placeOfKey(doc.source, 'id'),
        message,
        remedy: 'Give one of them another id.',
      });
    }
  }
  return byId;
}

/** A version in each locale. Its originals are read once. */
export async function loadEditions(
  site: Site,
  options: Options,
  version: Version,
  wants: (file: string) => boolean,
  problems: Problem[],
): Promise<Edition[]> {
  const files = await readContent(site, options, version, wants, problems);
  const sidebars = await loadSidebars(site, version.sidebarFile, problems);
  const settings = { variables: version.variables, hasNumberPrefixes: options.numberPrefixParser, problems };
  const originals = [...files]
    .filter(([name]) => MARKDOWN.test(name))
    .map(([name, file]) => readDoc(name, file, settings));
  const categoryFiles = [...files].filter(([name]) => CATEGORY_FILE.test(name));

  return site.locales.map(({ name: locale }) => {
    const folders = translationRoots(site, options, locale).map((root) =>
      path.join(root, versionFolderName(version.name)),
    );
    const translated = readTranslatedFiles(folders, files, wants, problems);
    const docs = originals.map((doc) => {
      const translation = translated.get(doc.path);
      if (translation) return readDoc(doc.path, translation, settings, doc);
      const text = doc.source.virtual?.localized?.[locale];
      return text ? readDoc(doc.path, { ...doc.source, text }, settings) : doc;
    });
    const categories = categoryFiles.map(([name, source]): [string, Category] => {
      const text = source.virtual?.localized?.[locale];
      const translation = readData(
        translated.get(name) ?? (text ? { ...source, text } : undefined),
        categorySchema,
        problems,
      );
      return [
        path.posix.dirname(name),
        { ...readData(source, categorySchema, problems), file: source.file, translation },
      ];
    });
    return {
      site,
      options,
      version,
      locale,
      docs,
      byId: indexById(site, docs, problems),
      categories: new Map(categories),
      sidebars,
      labels: readLabels(folders, problems),
      tagsFile: translated.get(TAGS_FILE) ?? files.get(TAGS_FILE),
      href: (slug) => site.href(version.base + slug.replace(/^\/?/, '/'), locale),
      skipCheck: [],
      problems,
    };
  });
}
