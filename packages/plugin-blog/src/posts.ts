import fs from 'node:fs';
import path from 'node:path';
import { decodeText, validate } from '@mapdocs/core';
import { readFrontMatter } from '@mapdocs/plugin-docs/markdown';
import { z } from 'zod';
import { authorKeys, type Author, type Authors } from './authors.ts';
import { firstCommitDate, parseDate } from './dates.ts';
import { splitAtMarker } from './excerpt.ts';
import { readFileName } from './file-name.ts';
import type { BlogFolder } from './folder.ts';
import { tagReference, type Tag, type Tags } from './tags.ts';
import { optionalText } from './text-schema.ts';
import type { PostSummary } from './types.ts';

const WORDS_PER_MINUTE = 200;
/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const WORD = new RegExp(String.raw`[${UNSPACED_SCRIPTS}]|[^\s${UNSPACED_SCRIPTS}]+`, 'gu');

const frontMatterSchema = z
  .object({
    ...authorKeys,
    date: optionalText,
    slug: z.string(),
    tags: z.array(tagReference),
    draft: z.boolean(),
    unlisted: z.boolean(),
    keywords: z.array(z.string()),
    image: z.string(),
    hide_table_of_contents: z.boolean(),
    toc_min_heading_level: z.number(),
    toc_max_heading_level: z.number(),
    machine_translated: z.boolean(),
  })
  .partial();

export interface Post {
  /** The original's path within the blog's folder. */
  name: string;
  /** The absolute path of the text: the translation, if there is one. */
  file: string;
  frontMatter: z.output<typeof frontMatterSchema>;
  description?: string;
  authors: Author[];
  tags: Tag[];
  summary: PostSummary;
}

function dateOf(folder: BlogFolder, name: string, given: string | undefined): string {
  const original = path.join(folder.root, name);
  const date = given ? parseDate(given) : firstCommitDate(original);
  if (date) return date;
  folder.problems.push({
    severity: given ? 'error' : 'warning',
    file: folder.find(name),
    message: given ? `"${given}" is not a valid ISO date.` : "This post has no date, so the file's time is used.",
    remedy: 'Write "date: 2025-01-31" in the front matter, or start the name of the file with the date.',
  });
  return fs.statSync(original).mtime.toISOString();
}

function readPost(folder: BlogFolder, name: string, allAuthors: Authors, allTags: Tags): Post | undefined {
  const { site, options, locale, problems } = folder;
  const file = folder.find(name);
  const text = decodeText(fs.readFileSync(file));
  const head = readFrontMatter(text);
  const checked = validate(frontMatterSchema, head.frontMatter, { file, name: 'Front matter' });
  problems.push(...head.problems.map((problem) => ({ ...problem, file })), ...(checked.problems ?? []));
  const frontMatter = checked.value;
  if (!frontMatter || (frontMatter.draft && site.mode === 'build')) return undefined;

  const fromName = readFileName(name);
  const authors = allAuthors.of(frontMatter, file);
  const tags = [...new Set(frontMatter.tags?.map((tag) => allTags.get(tag)))];
  const words = text.match(WORD)?.length ?? 0;
  const isUntranslated = locale !== site.defaultLocale && file === path.join(folder.root, name);
  const summary: PostSummary = {
    title: head.title ?? fromName.title,
    href: folder.href(frontMatter.slug ?? fromName.slug),
    date: dateOf(folder, name, frontMatter.date ?? fromName.date),
    authors: authors.map(({ shown }) => shown),
    tags: tags.map(({ label, pagePath }) => ({ label, href: folder.href(pagePath) })),
    readingMinutes: options.showReadingTime ? Math.max(1, Math.ceil(words / WORDS_PER_MINUTE)) : undefined,
    isTruncated: splitAtMarker(text, options.truncateMarker).rest.trim() !== '',
    lang: isUntranslated ? site.locales.find((other) => other.name === site.defaultLocale)?.htmlLang : undefined,
  };
  return { name, file, frontMatter, description: head.description, authors, tags, summary };
}

/** Returns the posts in the order of the lists. Drafts are left out of a build. */
export function readPosts(folder: BlogFolder, authors: Authors, tags: Tags): Post[] {
  const posts = folder.postNames().flatMap((name) => readPost(folder, name, authors, tags) ?? []);
  posts.sort((one, other) => other.summary.date.localeCompare(one.summary.date, 'en'));
  return folder.options.sortPosts === 'ascending' ? posts.reverse() : posts;
}
