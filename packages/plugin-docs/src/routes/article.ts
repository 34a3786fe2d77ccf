import { copyUrl, type Route, type Site, type Source } from '@mapdocs/core';
import type { DocFile } from '../docs/doc.ts';
import { langOf } from '../docs/load-version.ts';
import type { ArticleProps } from '../types/layouts.ts';

type Article = Pick<Route, 'path' | 'locale' | 'title' | 'description' | 'keywords' | 'image' | 'noIndex'> & {
  props: ArticleProps;
  source: Source;
};

/** Gives what the routes of docs and of `src/pages` have in common. `root` is the originals' folder in the site. */
export function article(site: Site, doc: DocFile, path: string, locale: string, root: string): Article {
  const { title, description, frontMatter, source } = doc;
  const { keywords, image, unlisted } = frontMatter;
  const toc = {
    hidden: frontMatter.hide_table_of_contents,
    minLevel: frontMatter.toc_min_heading_level,
    maxLevel: frontMatter.toc_max_heading_level,
  };
  const hasTocSettings = Object.values(toc).some((value) => value !== undefined);
  const bare = path.replace(/\/$/, '');
  const props: ArticleProps = {
    title,
    hideTitle: frontMatter.hide_title,
    toc: hasTocSettings ? toc : undefined,
    fallbackLang: langOf({ site, locale }, doc),
    machineTranslated: frontMatter.machine_translated,
    unlisted,
    markdownUrl: copyUrl(site, { path, locale }, 'md'),
  };
  return {
    path,
    locale,
    title,
    description,
    keywords,
    image,
    noIndex: unlisted,
    props,
    source: {
      file: source.file,
      text: source.virtual ? source.text : undefined,
      address: root ? `${root}/${doc.path}` : doc.path,
      root,
      // Docusaurus's URLs end in a slash only for a folder's page, and authors wrote their relative links for those.
      linkBase: doc.slug.endsWith('/') ? `${bare}/` : bare,
    },
  };
}
