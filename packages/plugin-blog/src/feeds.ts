import type { DigestedRoute, OutputFile } from '@mapdocs/core';
import { Feed } from 'feed';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Blog } from './blog.ts';
import { feedFiles, type FeedFile } from './feed-files.ts';

/** A feed reader runs no script, has none of the site's styles, and needs whole URLs. */
function feedHtml(html: string, pageUrl: string): string {
  const document = parseDocument(html);
  for (const element of DomUtils.findAll(() => true, document.children)) {
    const { name, attribs } = element;
    const isEmptyLink = name === 'a' && element.children.length === 0;
    const isControl = name === 'button' && attribs.role !== 'tab';
    const isDecoration = attribs['aria-hidden'] === 'true';
    if (isEmptyLink || isControl || isDecoration || name === 'script') DomUtils.removeElement(element);
    for (const key of ['href', 'src', 'poster']) {
      const url = attribs[key] && URL.parse(attribs[key], pageUrl);
      if (url) attribs[key] = url.href;
    }
    // An image's `src` is enough, so its other sizes need no whole URLs.
    for (const key of ['srcset', 'srcSet', 'sizes']) delete attribs[key];
    // A feed reader cannot switch tabs, so it shows every panel.
    delete attribs.hidden;
  }
  return DomUtils.getOuterHTML(document, { encodeEntities: 'utf8' });
}

async function feedOf(blog: Blog, pages: Map<string, DigestedRoute>): Promise<Feed> {
  const { site, options, locale } = blog.folder;
  const { description, copyright = '', limit } = options.feedOptions;
  const newestFirst = options.sortPosts === 'ascending' ? blog.listed.toReversed() : blog.listed;
  const link = site.url + blog.folder.href();
  const feed = new Feed({
    id: link,
    link,
    title: blog.feedTitle,
    description: description ?? blog.description ?? site.tagline,
    copyright,
    language: site.locales.find(({ name }) => name === locale)?.htmlLang,
    // The time of the build would change the file with every build.
    updated: new Date(newestFirst[0]?.summary.date ?? 0),
    generator: 'mapdocs',
    feedLinks: Object.fromEntries(feedFiles(blog).map(({ type, href }) => [type, site.url + href])),
  });
  for (const post of newestFirst.slice(0, limit || undefined)) {
    const { href, date, authors, tags } = post.summary;
    const url = site.url + href;
    const html = (await pages.get(href)?.html?.()) ?? '';
    const people = authors.map((author) => ({
      name: author.name,
      link: author.href && URL.parse(author.href, url)?.href,
    }));
    feed.addItem({
      id: url,
      link: url,
      title: post.summary.title,
      description: post.description,
      date: new Date(date),
      content: feedHtml(html, url),
      // The writer of JSON feeds fails on an empty list.
      author: people.length > 0 ? people : undefined,
      category: tags.map(({ label }) => ({ name: label, term: label })),
    });
  }
  return feed;
}

const asHtml = (text = ''): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The library writes a summary as HTML in both XML formats, and a title as HTML in Atom. */
function write(feed: Feed, type: FeedFile['type']): string {
  if (type === 'json') return feed.json1();
  const escaped = new Feed(feed.options);
  for (const item of feed.items) {
    const title = type === 'atom' ? asHtml(item.title) : item.title;
    escaped.addItem({ ...item, title, description: asHtml(item.description) });
  }
  return type === 'atom' ? escaped.atom1() : escaped.rss2();
}

export async function writeFeeds(blogs: Blog[], digested: DigestedRoute[]): Promise<OutputFile[]> {
  const pages = new Map(digested.map((page) => [page.route.path, page]));
  const files: OutputFile[] = [];
  for (const blog of blogs) {
    const feed = await feedOf(blog, pages);
    for (const { type, path } of feedFiles(blog)) files.push({ path, content: write(feed, type) });
  }
  return files;
}
