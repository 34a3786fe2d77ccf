import type { Problem, Site } from '@mapdocs/core';
import { z } from 'zod';
import { Authors } from './authors.ts';
import { BlogFolder } from './folder.ts';
import type { Options } from './options.ts';
import { readPosts, type Post } from './posts.ts';
import { Tags } from './tags.ts';
import type { BlogView } from './types.ts';

/** The posts of one tag or one author. */
interface Group {
  label: string;
  description?: string;
  /** Within the blog. */
  pagePath: string;
  view: BlogView;
  posts: Post[];
}

/** The blog in one locale. */
export interface Blog {
  folder: BlogFolder;
  title: string;
  description?: string;
  sidebarTitle: string;
  posts: Post[];
  /** Without the unlisted ones. */
  listed: Post[];
  tags: Group[];
  authors: Group[];
}

/** Translations of the options' texts. */
const optionsFile = z.record(z.string(), z.object({ message: z.string() }));

export function readBlog(site: Site, options: Options, locale: string, problems: Problem[]): Blog {
  const folder = new BlogFolder(site, options, locale, problems);
  const authors = new Authors(folder);
  const tags = new Tags(folder);
  const posts = readPosts(folder, authors, tags);
  const listed = posts.filter(({ frontMatter }) => !frontMatter.unlisted);
  const translated = folder.readData('options.json', optionsFile) ?? {};
  return {
    folder,
    title: translated.title?.message ?? options.blogTitle,
    description: translated.description?.message ?? options.blogDescription,
    sidebarTitle: translated['sidebar.title']?.message ?? options.blogSidebarTitle,
    posts,
    listed,
    tags: tags.used().flatMap((tag) => {
      const tagged = listed.filter((post) => post.tags.includes(tag));
      return tagged.length > 0 ? [{ ...tag, view: { kind: 'tag', name: tag.label }, posts: tagged }] : [];
    }),
    authors: authors.withPages().map(({ shown, description, pagePath = '' }) => ({
      label: shown.name ?? pagePath,
      description: description ?? shown.title,
      pagePath,
      view: { kind: 'author', author: shown },
      posts: listed.filter((post) => post.authors.some((author) => author.pagePath === pagePath)),
    })),
  };
}
