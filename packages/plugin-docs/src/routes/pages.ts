import path from 'node:path';
import type { Problem, Route, Site } from '@mapdocs/core';
import { isPartial } from '../docs/content.ts';
import { readDoc, type DocFile } from '../docs/doc.ts';
import { isPublished } from '../docs/load-version.ts';
import { readTranslatedFiles } from '../docs/translations.ts';
import { localeFolders } from '../instance.ts';
import type { Options } from '../options.ts';
import { MARKDOWN, readFolder } from '../source/files.ts';
import type { PageLayoutProps } from '../types/layouts.ts';
import { article } from './article.ts';

const ROOT = 'src/pages';

const isPage = (file: string): boolean => MARKDOWN.test(file) && !isPartial(file);

/** Unlike a doc, only a page named `index` stands for its folder. */
const slugOf = (page: DocFile): string =>
  page.frontMatter.slug === undefined ? `/${page.path.replace(MARKDOWN, '')}`.replace(/\/index$/, '/') : page.slug;

/** Gives a route in each locale for every Markdown file in `src/pages`. */
export function pageRoutes(site: Site, { variables }: Options, problems: Problem[]): Route[] {
  const files = readFolder(path.join(site.dir, ROOT), isPage, problems);
  const settings = { variables, hasNumberPrefixes: false, problems };
  const originals = [...files].map(([name, file]) => readDoc(name, file, settings));

  return site.locales.flatMap(({ name: locale }) => {
    const translated = readTranslatedFiles(localeFolders(site.dir, locale, 'pages'), files, isPage, problems);
    return originals.flatMap((original) => {
      const translation = translated.get(original.path);
      const found = translation ? readDoc(original.path, translation, settings, original) : original;
      if (!isPublished(site, found)) return [];
      const slug = slugOf(found);
      const isUntitledHome = slug === '/' && found.title === 'index';
      const page = { ...found, slug, title: isUntitledHome ? site.title : found.title };
      const route = article(site, page, site.href(slug, locale), locale, ROOT);
      const props: PageLayoutProps = { ...route.props, className: page.frontMatter.wrapperClassName };
      return [{ ...route, props, layout: 'page', versionPath: site.href('/', locale) }];
    });
  });
}
