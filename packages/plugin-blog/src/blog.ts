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
  /** The path of the group's page within the blog. */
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
  /** The posts that lists and feeds show, which are all but the unlisted ones. */
  listed: Post[];
  tags: Group[];
  authors: Group[];
  /** Any post counts, even a draft, so that readers can subscribe before the first one is published. */
  hasFeeds: boolean;
  feedTitle: string;
}

/** A locale's `options.json` translates the texts of the options. */
const optionsFile = z.record(z.string(), z.object({ message: z.string() }));

function readBlog(site: Site, options: Options, locale: string, problems: Problem[]): Blog {
  const folder = new BlogFolder(site, options, locale, problems);
  const authors = new Authors(folder);
  const tags = new Tags(folder);
  const posts = readPosts(folder, authors, tags);
  const listed = posts.filter(({ frontMatter }) => !frontMatter.unlisted);
  const translated = folder.readData('options.json', optionsFile) ?? {};

  const tagGroups = tags.used().map((tag): Group => ({
    ...tag,
    view: { kind: 'tag', name: tag.label },
    posts: listed.filter((post) => post.tags.includes(tag)),
  }));
  const authorGroups = authors.withPages().map(({ shown, description, pagePath = '' }): Group => ({
    label: shown.name ?? pagePath,
    description: description ?? shown.title,
    pagePath,
    view: { kind: 'author', author: shown },
    posts: listed.filter((post) => post.authors.some((author) => author.pagePath === pagePath)),
  }));
  const title = translated.title?.message ?? options.blogTitle;
  return {
    folder,
    title,
    description: translated.description?.message ?? options.blogDescription,
    sidebarTitle: translated['sidebar.title']?.message ?? options.blogSidebarTitle,
    posts,
    listed,
    tags: tagGroups.filter((group) => group.posts.length > 0),
    authors: authorGroups,
    hasFeeds: options.feedOptions.type.length > 0 && folder.postNames().length > 0,
    feedTitle: options.feedOptions.title ?? `${site.title} ${title}`,
  };
}

/** Reads the blog in each locale of the site. */
export function readBlogs(site: Site, options: Options): { blogs: Blog[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const blogs = site.locales.map(({ name }) => readBlog(site, options, name, problems));
  // Each locale reads the originals again, and finds the same faults.
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return { blogs, problems: [...distinct.values()] };
}
