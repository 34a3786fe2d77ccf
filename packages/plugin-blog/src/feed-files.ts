import path from 'node:path';
import type { Site } from '@mapdocs/core';
import type { Options } from './options.ts';

const FORMATS = {
  rss: { name: 'rss.xml', mediaType: 'application/rss+xml' },
  atom: { name: 'atom.xml', mediaType: 'application/atom+xml' },
  json: { name: 'feed.json', mediaType: 'application/feed+json' },
};

export interface FeedFile {
  type: keyof typeof FORMATS;
  mediaType: string;
  href: string;
  /** Within the output. */
  path: string;
}

export function feedFiles(site: Site, options: Options, locale: string): FeedFile[] {
  const folder = site.href(path.posix.join('/', options.routeBasePath), locale);
  return options.feedOptions.type.map((type) => {
    const { name, mediaType } = FORMATS[type];
    const href = path.posix.join(folder, name);
    return { type, mediaType, href, path: decodeURI(href.slice(site.baseUrl.length)) };
  });
}
