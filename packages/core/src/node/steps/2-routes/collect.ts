import path from 'node:path';
import type { Project } from '../1-config/load-project.ts';
import { NOT_FOUND } from '../../../shared/page-data.ts';
import { decode } from '../../../shared/paths.ts';
import type { HeadTag } from '../../../shared/types/head.ts';
import type { JsonObject } from '../../../shared/types/json.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Content, OutputFile, Redirect, Route } from '../../../shared/types/route.ts';
import type { Site } from '../../../shared/types/site.ts';
import { listFiles, relativePath } from '../../util/files.ts';
import { ProblemError, toProblems, withSeverity } from '../../util/problems.ts';
import { htmlFile, isSafePath, isValidOnWindows, pathKey } from './output-paths.ts';
import { reactPages } from './react-pages.ts';
import { collectRedirects } from './redirects.ts';

export interface OwnedRoute extends Route {
  /** The plugin that compiles its source. */
  plugin?: string;
}

/** Everything that the site consists of, before any page is compiled. */
export interface SiteContent {
  /** By `pathKey`, in a stable order. Beside a page at `/404/`, the not-found page is under its own path. */
  routes: Map<string, OwnedRoute>;
  redirects: Map<string, Redirect>;
  /** Relative to `static/`. */
  staticFiles: string[];
  files: OutputFile[];
  /** The `pathKey` of each static file and each of `files`. */
  fileKeys: Set<string>;
  /** By locale, then by plugin. */
  clientOptions: Record<string, JsonObject>;
  /** The plugins' tags, by locale. */
  headTags: Record<string, HeadTag[]>;
  /** The URLs that the link check skips. */
  skipped: Set<string>;
  watch: string[];
  problems: Problem[];
}

export const staticDir = (site: Site): string => path.join(site.dir, 'static');

/** The file to name in a problem with this route. */
export const fileOf = (site: Site, { source, layout }: Route): string | undefined =>
  source?.file ?? (layout.startsWith('@site/') ? path.join(site.dir, layout.slice('@site/'.length)) : undefined);

const notFoundRoutes = (site: Site): Route[] =>
  site.locales.map(({ name: locale }) => {
    const root = site.href('/', locale);
    const page = { title: 'Page Not Found', layout: NOT_FOUND, props: {}, noIndex: true };
    return { ...page, path: `${root}404.html`, locale, versionPath: root };
  });

function indexRoutes({ site, config }: Project, all: OwnedRoute[], problems: Problem[]): Map<string, OwnedRoute> {
  const routes = new Map<string, OwnedRoute>();
  for (const route of all) {
    const key = pathKey(route.path);
    const first = routes.get(key);
    if (!isValidOnWindows(htmlFile(site, route.path))) {
      const message = `The page at "${decode(route.path)}" needs a file name that Windows does not allow.`;
      const remedy = 'Give it a slug without : * ? " < > |, a final dot or space, or a name such as "con" or "nul".';
      problems.push({ severity: 'warning', file: fileOf(site, route), message, remedy });
    }
    if (!route.path.startsWith(site.baseUrl) || !isSafePath(htmlFile(site, route.path))) {
      const message = `The route "${route.path}" points outside the site.`;
      problems.push({ severity: 'error', file: fileOf(site, route), message, remedy: 'Correct its slug.' });
    } else if (!first) routes.set(key, route);
    else if (route.layout !== NOT_FOUND) {
      const owner = fileOf(site, first);
      const message = `Duplicate route: "${route.path}" is taken by ${owner ? relativePath(site.dir, owner) : 'a generated page'}, so this page is left out.`;
      const problem = { file: fileOf(site, route), message, remedy: 'Give one of them another slug or name.' };
      problems.push(...withSeverity(config.onDuplicateRoutes, problem));
    } else if (htmlFile(site, first.path) !== htmlFile(site, route.path)) routes.set(route.path, route);
  }
  return routes;
}

export async function collectContent(project: Project): Promise<SiteContent> {
  const { site, config } = project;
  const problems = [...project.warnings];
  const attempt = async <T>(step: () => T): Promise<Awaited<T> | undefined> => {
    try {
      return await step();
    } catch (error) {
      problems.push(...toProblems(error));
      return undefined;
    }
  };

  const found: (Content & { plugin?: string })[] = [{ routes: (await attempt(() => reactPages(site))) ?? [] }];
  for (const plugin of config.plugins) {
    found.push({ routes: [], ...(await attempt(() => plugin.routes?.(site))), plugin: plugin.name });
  }
  // Without a plugin's routes, every link to its pages would be reported as well.
  const lacksRoutes = problems.length > project.warnings.length;
  for (const content of found) for (const problem of content.problems ?? []) problems.push(problem);
  if (lacksRoutes) throw new ProblemError(problems);
  const owned = found.flatMap(({ routes, plugin }) => routes.map((route) => ({ ...route, plugin })));
  const routes = indexRoutes(project, [...owned, ...notFoundRoutes(site)], problems);

  const staticFiles = (await attempt(() => listFiles(staticDir(site)))) ?? [];
  const files = found.flatMap((content) => content.files ?? []);
  const fileKeys = new Set(
    [...staticFiles, ...files.map((file) => file.path)].map((file) => pathKey(site.baseUrl + file)),
  );
  const automatic = found.flatMap((content) => content.redirects ?? []);
  const redirects = collectRedirects(project, automatic, { routes, fileKeys }, problems);

  const data = Object.fromEntries(found.flatMap(({ plugin, data }) => (plugin ? [[plugin, data]] : [])));
  const report = (problem: Problem) => void problems.push({ file: project.seed.module.source, ...problem });
  const skipped = new Set(found.flatMap((content) => content.skipCheck ?? []));
  const skipCheck = (href: string) => void skipped.add(href);
  const hasPage = (href: string) => routes.has(pathKey(href.replace(/[?#].*/, '')));
  const clientOptions: Record<string, JsonObject> = {};
  const headTags: Record<string, HeadTag[]> = {};
  for (const { name: locale } of site.locales) {
    headTags[locale] = [];
    for (const plugin of config.plugins) {
      const options = await attempt(() => plugin.clientOptions?.({ site, locale, data, report, skipCheck, hasPage }));
      clientOptions[locale] = { ...clientOptions[locale], [plugin.name]: options };
      const tags = await attempt(() => plugin.headTags?.({ site, locale }));
      headTags[locale].push(...(tags ?? []));
    }
  }

  const watch = found.flatMap((content) => content.watch ?? []);
  return { routes, redirects, staticFiles, files, fileKeys, clientOptions, headTags, skipped, watch, problems };
}
