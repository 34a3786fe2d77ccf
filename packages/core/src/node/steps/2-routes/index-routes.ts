import path from 'node:path';
import { NOT_FOUND } from '../../../shared/page-data.ts';
import { decode } from '../../../shared/paths.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Route } from '../../../shared/types/route.ts';
import type { Site } from '../../../shared/types/site.ts';
import { relativePath } from '../../util/files.ts';
import { withSeverity } from '../../util/problems.ts';
import type { Project } from '../1-config/load-project.ts';
import { htmlFile, isSafePath, isValidOnWindows, notFoundPath, pathKey } from './output-paths.ts';

export interface OwnedRoute extends Route {
  /** The plugin that compiles its source. */
  plugin?: string;
}

/** The file to name in a problem with this route: its source, or its React page. */
export function fileOf(site: Site, { source, layout }: Route): string | undefined {
  if (source) return source.file;
  return layout.startsWith('@site/') ? path.join(site.dir, layout.slice('@site/'.length)) : undefined;
}

function notFoundRoute(site: Site, locale: string): Route {
  const page = { title: 'Page Not Found', layout: NOT_FOUND, props: {}, noIndex: true };
  return { ...page, path: notFoundPath(site, locale), locale, versionPath: site.href('/', locale) };
}

/** Files the routes by `pathKey`, and adds a not-found page for each locale. The first route at a path wins. */
export function indexRoutes(
  { site, config }: Project,
  all: OwnedRoute[],
  problems: Problem[],
): Map<string, OwnedRoute> {
  const routes = new Map<string, OwnedRoute>();
  for (const route of all) {
    const file = fileOf(site, route);
    const output = htmlFile(site, route.path);
    if (!isValidOnWindows(output)) {
      const message = `The page at "${decode(route.path)}" needs a file name that Windows does not allow.`;
      const remedy = 'Give it a slug without : * ? " < > |, a final dot or space, or a name such as "con" or "nul".';
      problems.push({ severity: 'warning', file, message, remedy });
    }
    if (!route.path.startsWith(site.baseUrl) || !isSafePath(output)) {
      const message = `The route "${route.path}" points outside the site.`;
      problems.push({ severity: 'error', file, message, remedy: 'Correct its slug.' });
      continue;
    }
    const key = pathKey(route.path);
    const earlier = routes.get(key);
    if (earlier) {
      const earlierFile = fileOf(site, earlier);
      const owner = earlierFile ? relativePath(site.dir, earlierFile) : 'a generated page';
      const message = `Duplicate route: "${route.path}" is taken by ${owner}, so this page is left out.`;
      const remedy = 'Give one of them another slug or name.';
      problems.push(...withSeverity(config.onDuplicateRoutes, { file, message, remedy }));
      continue;
    }
    routes.set(key, route);
  }

  for (const { name } of site.locales) {
    const route = notFoundRoute(site, name);
    const key = pathKey(route.path);
    const authored = routes.get(key);
    if (!authored) routes.set(key, route);
    // An author's page at `/404/` has the same key but another file, and hosts still need `404.html`.
    else if (htmlFile(site, authored.path) !== htmlFile(site, route.path)) routes.set(route.path, route);
  }
  return routes;
}
