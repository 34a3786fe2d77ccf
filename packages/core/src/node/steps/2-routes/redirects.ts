import { NOT_FOUND } from '../../../shared/page-data.ts';
import { authoredHref, decode, isExternal, localeOf, localeRoot, splitHref, stripPath } from '../../../shared/paths.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Redirect, Route } from '../../../shared/types/route.ts';
import type { Site } from '../../../shared/types/site.ts';
import { nearest } from '../../util/nearest.ts';
import { withSeverity } from '../../util/problems.ts';
import type { Project } from '../1-config/load-project.ts';
import { htmlFile, isSafePath, pathKey } from './output-paths.ts';

/** What a redirect may lead to, and must yield to. */
interface Targets {
  routes: Map<string, Route>;
  fileKeys: Set<string>;
}

const fromRoot = (path: string): string => (path.startsWith('/') ? path : `/${path}`);

const targetKey = ({ to }: Redirect): string => pathKey(splitHref(to)[0]);

/** Reads a path of the config as a page's path, even if it ends like a file's, as `/vue.js` does. */
function pagePath(site: Site, typed: string, locale: string): string {
  const rooted = fromRoot(typed);
  const inner = `${rooted}/`.startsWith(site.baseUrl) ? rooted.slice(site.baseUrl.length) : rooted.slice(1);
  const namesLocale = localeOf(site, site.baseUrl + inner) !== site.defaultLocale;
  return site.href(decode(stripPath(inner)), namesLocale ? site.defaultLocale : locale);
}

function destination(site: Site, { routes }: Targets, to: string, locale: string): string {
  if (isExternal(to)) return to;
  const [path, suffix] = splitHref(to);
  const page = routes.get(pathKey(pagePath(site, path, locale)));
  return page ? page.path + suffix : authoredHref(site, fromRoot(to), locale);
}

/** Follows a redirect to its end, which must exist. */
function checkDestination(
  { config, configFile: file }: Project,
  { routes, fileKeys }: Targets,
  redirects: Map<string, Redirect>,
  redirect: Redirect,
): Problem[] {
  const seen = new Set<Redirect>();
  let last = redirect;
  while (!seen.has(last) && !isExternal(last.to)) {
    seen.add(last);
    last = redirects.get(targetKey(last)) ?? last;
  }
  if (isExternal(last.to) || routes.has(targetKey(last)) || fileKeys.has(targetKey(last))) return [];
  if (redirects.has(targetKey(last))) {
    const message = `The redirect from "${redirect.from}" goes round in a circle.`;
    return [{ severity: 'error', file, message, remedy: 'Point it at a page.' }];
  }
  const paths = [...routes.values()].map(({ path }) => path);
  const match = nearest(last.to, paths);
  const message = `The redirect from "${redirect.from}" leads to "${last.to}", where there is no page.`;
  const remedy = match ? `Did you mean "${match}"?` : 'Point it at a page.';
  return withSeverity(config.onBrokenLinks, { file, message, remedy });
}

/**
 * Files the redirects by `pathKey`. A page takes precedence over the config's redirects, and those over the plugins'.
 * A redirect that starts at an HTML file is also filed under that file's own path.
 */
export function collectRedirects(
  project: Project,
  pluginRedirects: Redirect[],
  targets: Targets,
  problems: Problem[],
): Map<string, Redirect> {
  const { config, site, configFile: file } = project;
  const redirects = new Map<string, Redirect>();

  /** Returns false if a page is in the way. */
  function add(typed: string, to: string, locale: string): boolean {
    const from = pagePath(site, typed, locale);
    if (isExternal(typed) || /[?#]/.test(typed) || !isSafePath(htmlFile(site, from))) {
      const message = `The redirect from "${typed}" does not start at a plain path within the site.`;
      problems.push({ severity: 'error', file, message, remedy: 'Give a path such as "/old-page".' });
      return true;
    }
    const redirect = { from, to: destination(site, targets, to, localeOf(site, from)) };
    const page = targets.routes.get(pathKey(from));
    if (!page) redirects.set(pathKey(from), redirect);

    const htmlEnding = /(\/index)?\.html$/.exec(typed)?.[0];
    if (!htmlEnding) return !page;
    const exact = stripPath(from) + htmlEnding;
    if (page && htmlFile(site, page.path) === htmlFile(site, exact)) return false;
    // Hosts answer `/a` with `a.html` before `a/index.html`, so that file would hide the page and redirect to itself.
    const hidesPage = page !== undefined && !page.path.endsWith('/');
    redirects.set(exact, { ...redirect, from: hidesPage ? `${exact}/` : exact });
    return true;
  }

  for (const { path, locale, layout } of targets.routes.values()) {
    if (!config.createRedirects || layout === NOT_FOUND) continue;
    const pathInLocale = decode(path.slice(localeRoot(site, locale).length - 1));
    const oldPaths = config.createRedirects(pathInLocale) || [];
    for (const oldPath of [oldPaths].flat()) add(oldPath, path, locale);
  }
  for (const { name: locale } of site.locales) {
    for (const { from, to } of config.redirects) {
      for (const source of [from].flat()) {
        const hasRoom = add(source, to, locale);
        if (hasRoom) continue;
        const message = `The redirect from "${source}" is skipped, since a page has that path.`;
        problems.push(...withSeverity(config.onDuplicateRoutes, { file, message, remedy: 'Remove one of them.' }));
      }
    }
  }

  const configured = [...redirects.values()];
  for (const redirect of pluginRedirects) {
    const key = pathKey(redirect.from);
    const page = targets.routes.get(key);
    if (!page && !targets.fileKeys.has(key) && !redirects.has(key)) redirects.set(key, redirect);
    // A host tells "é" from an "e" with a separate accent, so that spelling of a page's path needs a file of its own.
    const isOtherSpelling = page && decode(stripPath(page.path)) !== decode(stripPath(redirect.from));
    if (isOtherSpelling) redirects.set(redirect.from, redirect);
  }
  for (const redirect of configured) problems.push(...checkDestination(project, targets, redirects, redirect));
  return redirects;
}
