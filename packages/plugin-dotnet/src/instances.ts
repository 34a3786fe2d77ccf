import path from 'node:path';
import type { Site } from '@mapdocs/core';
import type { DocsInstance } from '@mapdocs/plugin-docs';
import { locateInVersion } from '@mapdocs/plugin-docs/markdown';
import { relativeTo } from './files.ts';
import type { Options } from './options.ts';

export const docsInstance = (site: Site, { instance }: Options): DocsInstance | undefined =>
  site.extensions<DocsInstance>('docs-instances').find(({ id }) => id === instance);

/** Fills in the default of `docsPath`, which only the site knows. */
export const resolveOptions = (site: Site, options: Options): Options => ({
  ...options,
  docsPath: options.docsPath ?? docsInstance(site, options)?.path,
});

/** The options of every `dotnet()` of the site. */
export const allLibraries = (site: Site): Options[] =>
  site.extensions<Options>('dotnet').map((options) => resolveOptions(site, options));

/** Returns a page's path within the docs that a library extends, in any version and language, if it lies there. */
export function pathInDocs(site: Site, { instance, docsPath = 'docs' }: Options, page: string): string | undefined {
  const inCurrent = relativeTo(path.resolve(site.dir, docsPath), page);
  if (!inCurrent.startsWith('../')) return inCurrent;
  return locateInVersion(site.dir, instance, page)?.path;
}

/** Tells whether a path within the docs lies directly in the folder of the library's API pages or rule pages. */
export function isInGeneratedFolder({ api, diagnostics }: Options, name: string): boolean {
  const folder = path.posix.dirname(name);
  return [api, diagnostics].some((part) => part && part.path === folder);
}

/**
 * Tells whether the examples of a page are compiled with this library. A page belongs to the library whose generated
 * pages it lies among, or else to the first library of its docs.
 */
export function ownsPage(site: Site, options: Options, page: string): boolean {
  const all = allLibraries(site);
  const ofDocs = all.filter((library) => pathInDocs(site, library, page) !== undefined);
  const ofFolder = ofDocs.find((library) => isInGeneratedFolder(library, pathInDocs(site, library, page) ?? ''));
  const ofDefaultDocs = all.find(({ instance }) => instance === 'default');
  const owner = ofFolder ?? ofDocs[0] ?? ofDefaultDocs ?? all[0];
  return owner?.id === options.id;
}
