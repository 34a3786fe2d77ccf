import { definePlugin } from '@mapdocs/core';
import type { Compile } from './compile.ts';
import { feedFiles } from './feed-files.ts';
import { optionsSchema } from './options.ts';

export type { BlogOptions } from './options.ts';
export type * from './types.ts';

/** Turns a folder of dated Markdown and MDX files into posts, with their lists and feeds. */
export default definePlugin('blog', optionsSchema, (options) => {
  const hasFeed = options.feedOptions.type.length > 0;
  let compiler: Promise<Compile> | undefined;
  return {
    name: options.id === 'default' ? 'blog' : `blog:${options.id}`,
    routes: async (site) => (await import('./routes.ts')).collectContent(site, options),
    async compile(source, context) {
      compiler ??= import('./compile.ts').then(({ createCompiler }) => createCompiler(options));
      return (await compiler)(source, context);
    },
    finish: async (pages, site) => (hasFeed ? (await import('./feeds.ts')).writeFeeds(pages, site, options) : []),
    async headTags({ site, locale }) {
      const { BlogFolder } = await import('./folder.ts');
      if (new BlogFolder(site, options, locale, []).postNames().length === 0) return [];
      const title = options.feedOptions.title ?? `${site.title} ${options.blogTitle}`;
      return feedFiles(site, options, locale).map(({ mediaType, href }) => ({
        tagName: 'link',
        attributes: { rel: 'alternate', type: mediaType, title, href },
      }));
    },
  };
});
