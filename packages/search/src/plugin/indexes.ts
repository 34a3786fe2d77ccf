import { setImmediate } from 'node:timers/promises';
import type { Digest, DigestedRoute, OutputFile, Page, Route, Site } from '@mapdocs/core';
import { countPage, type CountedPage } from '../indexing/count-page.ts';
import { writeIndex, type PlacedPage } from '../indexing/write-index.ts';
import type { IndexFile } from '../types.ts';
import { pageOptionsSchema, type Options } from './options.ts';

export const FOLDER = 'search-index/';

const inFolder = (files: IndexFile[]): OutputFile[] =>
  files.map(({ path, content }) => ({ path: FOLDER + path, content }));

const languageOf = (site: Site, locale: string): string =>
  site.locales.find(({ name }) => name === locale)?.htmlLang ?? locale;

export function digestPage(page: Page, { site, locale }: { site: Site; locale: string }): Digest {
  const setting = page.frontMatter?.search;
  const { data: own } = setting == null ? { data: true } : pageOptionsSchema.safeParse(setting);
  if (own === undefined) {
    throw new Error(
      'The front matter "search" must be false, or have "reference" (a boolean) and "names" (a list of strings).',
    );
  }
  if (own === false) return { data: null };
  const { description, keywords, sections } = page;
  const files: IndexFile[] = [];
  const data = countPage(
    { description, keywords, sections, ...(own === true ? {} : own) },
    languageOf(site, locale),
    files,
  );
  return { data, files: inFolder(files) };
}

/** A context holds the same pages in every version, so the version's own segment of the path is left out. */
function isInContext({ path, versionPath }: Route, root: string, context: string): boolean {
  const inVersion = versionPath !== root && `${path}/`.startsWith(versionPath);
  const plain = inVersion ? versionPath.replace(/[^/]+\/$/, '') + path.slice(versionPath.length) : path;
  return `${plain}/`.startsWith(`${root}${encodeURI(context)}/`);
}

/** One index for each version and locale, and one more for each context of it. */
export async function writeIndexes(
  pages: DigestedRoute[],
  site: Site,
  { contexts, synonyms }: Options,
): Promise<OutputFile[]> {
  const files: IndexFile[] = [];
  const versions = new Map<string, { locale: string; members: (PlacedPage & { route: Route })[] }>();
  for (const { route, data } of pages) {
    const { path: url, title, trail, description, keywords, locale, versionPath } = route;
    if (!versions.has(versionPath)) versions.set(versionPath, { locale, members: [] });
    if (route.noIndex || data === null) continue;
    // A page with no source, such as a listing, is found by its title, after the pages that it lists.
    const counted =
      (data as CountedPage | undefined) ??
      countPage({ description, keywords, reference: true }, languageOf(site, locale), files);
    versions.get(versionPath)!.members.push({ route, url, title, breadcrumbs: trail, counted });
  }

  const indexes: IndexFile[][] = [];
  for (const [versionPath, { locale, members }] of versions) {
    for (const context of ['', ...contexts.map(({ path }) => path)]) {
      // Between indexes, the build hands its workers more pages to render.
      if (indexes.length > 0) await setImmediate();
      const root = site.href('/', locale);
      const own = context ? members.filter(({ route }) => isInContext(route, root, context)) : members;
      indexes.push(writeIndex(own, { language: languageOf(site, locale), synonyms, versionPath, context }));
    }
  }
  return inFolder([...new Map([...files, ...indexes.flat()].map((file) => [file.path, file])).values()]);
}
