import path from 'node:path';
import type { Content, Problem, Site } from '@mapdocs/core';
import { contentFilter } from '../docs/content.ts';
import { loadEditions, type Edition } from '../docs/edition.ts';
import { loadLastCommits } from '../docs/last-commits.ts';
import type { Options } from '../options.ts';
import { realFileOf } from '../source/files.ts';
import type { DocsData } from '../types/layouts.ts';
import { loadVersions } from '../versions/versions.ts';
import { editionContent } from './edition-routes.ts';
import { pageRoutes } from './pages.ts';

/** Each locale meets the faults of the originals again. */
const distinct = <Item>(items: Item[], key: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

/** Everything that an instance adds to the site. The main instance also owns `src/pages` and the way from `/`. */
export async function collectContent(site: Site, options: Options, isMain: boolean): Promise<Content> {
  const problems: Problem[] = [];
  const versions = loadVersions(site, options, problems);
  const folders = versions.map(({ folder }) => folder);
  const wants = await contentFilter(options);
  const editions: Edition[] = [];
  for (const version of versions) editions.push(...(await loadEditions(site, options, version, wants, problems)));

  const realFiles = new Set(editions.flatMap(({ docs }) => docs.flatMap(({ source }) => realFileOf(source) ?? [])));
  const showsCommits = options.showLastUpdateTime || options.showLastUpdateAuthor;
  const commits = await loadLastCommits(showsCommits ? [...realFiles] : [], problems);

  const paths = new Map<string, Record<string, string>>();
  const contents = editions.map((edition) => {
    const { locale, version } = edition;
    function counterparts(page: string, href: string): Record<string, string> {
      const key = `${locale} ${page}`;
      return Object.assign(paths.get(key) ?? paths.set(key, {}).get(key)!, { [version.name]: href });
    }
    return { locale, ...editionContent(edition, { commits, counterparts }) };
  });

  const homes = contents.flatMap(({ locale, home, data }) =>
    isMain && home && data.isLast ? [{ from: site.href('/', locale), to: home }] : [],
  );
  const versionsIn = (locale: string) =>
    contents.filter((content) => content.locale === locale).map(({ data }) => data);
  const versionsByLocale = Object.fromEntries(site.locales.map(({ name }) => [name, versionsIn(name)]));
  return {
    routes: [...(isMain ? pageRoutes(site, options, problems) : []), ...contents.flatMap(({ routes }) => routes)],
    redirects: distinct([...homes, ...contents.flatMap(({ redirects }) => redirects)], ({ from }) => from),
    files: distinct(
      contents.flatMap(({ files }) => files),
      (file) => file.path,
    ),
    skipCheck: editions.flatMap(({ skipCheck }) => skipCheck),
    problems: distinct(problems, (problem) => JSON.stringify(problem)),
    data: { id: options.id, versionsByLocale } satisfies DocsData,
    watch: [...folders, ...versions.flatMap(({ sidebarFile }) => sidebarFile || [])].filter((file) =>
      path.relative(site.dir, file).startsWith('..'),
    ),
  };
}
