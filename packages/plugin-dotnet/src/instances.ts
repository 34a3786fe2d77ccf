import path from 'node:path';
import type { Site } from '@mapdocs/core';
import type { DocsInstance } from '@mapdocs/plugin-docs';
import type { Options } from './options.ts';
import { relativeTo } from './workspace.ts';

export const docsInstance = (site: Site, { instance }: Options): DocsInstance | undefined =>
  site.extensions<DocsInstance>('docs-instances').find(({ id }) => id === instance);

/** The options with what only the site knows. */
export const resolveOptions = (site: Site, options: Options): Options => ({
  ...options,
  docsPath: options.docsPath ?? docsInstance(site, options)?.path,
});

/** The options of every `dotnet()` of the site. */
export const allLibraries = (site: Site): Options[] =>
  site.extensions<Options>('dotnet').map((options) => resolveOptions(site, options));

/** A page's path within the docs that a library extends, in any version and language. Undefined if it lies elsewhere. */
export function pathInDocs(site: Site, { instance, docsPath = 'docs' }: Options, page: string): string | undefined {
  const inCurrent = relativeTo(path.resolve(site.dir, docsPath), page);
  if (!inCurrent.startsWith('../')) return inCurrent;
  const copy = /^(?:(?:([^/]+)_)?versioned_docs|i18n\/[^/]+\/[^/]*?docs(?:-([^/]+))?)\/[^/]+\/(.*)/;
  const match = copy.exec(relativeTo(site.dir, page));
  return match && (match[1] ?? match[2] ?? 'default') === instance ? match[3] : undefined;
}

/** Whether the examples of a page are compiled with this library: the one whose folder holds it, or else the first of its docs. */
export function ownsPage(site: Site, options: Options, page: string): boolean {
  const all = allLibraries(site);
  const ofDocs = all.filter((library) => pathInDocs(site, library, page) !== undefined);
  const ofFolder = ofDocs.find((library) => {
    const folder = path.posix.dirname(pathInDocs(site, library, page)!);
    return [library.api, library.diagnostics].some((part) => part && part.path === folder);
  });
  const owner = ofFolder ?? ofDocs[0] ?? all.find(({ instance }) => instance === 'default') ?? all[0];
  return owner?.id === options.id;
}
