import type { Project } from '../config/load-project.ts';
import { authoredHref, isExternal, splitHref, stripPath } from '../shared/paths.ts';
import type { Problem } from '../types/problem.ts';
import type { Redirect } from '../types/route.ts';
import { nearest } from '../util/nearest.ts';
import { withSeverity } from '../util/problems.ts';
import { htmlFile, isSafePath, pathKey } from './output-paths.ts';

const targetKey = ({ to }: Redirect): string => pathKey(splitHref(to)[0]);

/** The config's redirects in every locale, then the plugins', by `pathKey`. Pages take precedence over both. */
export function collectRedirects(
  { config, site, seed }: Project,
  automatic: Redirect[],
  exists: { page(key: string): boolean; file(key: string): boolean; paths(): string[] },
  problems: Problem[],
): Map<string, Redirect> {
  const file = seed.module.source;
  const redirects = new Map<string, Redirect>();
  for (const { name: locale } of site.locales) {
    for (const { from: sources, to } of config.redirects) {
      const rooted = (href: string) => authoredHref(site, isExternal(href) ? href : href.replace(/^\/?/, '/'), locale);
      for (const source of [sources].flat()) {
        const from = rooted(stripPath(source));
        if (!from.startsWith(site.baseUrl) || !isSafePath(htmlFile(site, from)) || /[?#]/.test(from)) {
          const message = `The redirect from "${source}" does not start at a plain path within the site.`;
          problems.push({ severity: 'error', file, message, remedy: 'Give a path such as "/old-page".' });
        } else if (exists.page(pathKey(from))) {
          const message = `The redirect from "${source}" is skipped, since a page has that path.`;
          problems.push(...withSeverity(config.onDuplicateRoutes, { file, message, remedy: 'Remove one of them.' }));
        } else redirects.set(pathKey(from), { from, to: rooted(to) });
      }
    }
  }
  const configured = [...redirects.values()];
  for (const redirect of automatic) {
    const key = pathKey(redirect.from);
    if (!exists.page(key) && !exists.file(key) && !redirects.has(key)) redirects.set(key, redirect);
  }

  for (const redirect of configured) {
    const seen = new Set<Redirect>();
    let last = redirect;
    while (!seen.has(last) && !isExternal(last.to)) {
      seen.add(last);
      last = redirects.get(targetKey(last)) ?? last;
    }
    if (isExternal(last.to) || exists.page(targetKey(last)) || exists.file(targetKey(last))) continue;
    if (redirects.has(targetKey(last))) {
      const message = `The redirect from "${redirect.from}" goes round in a circle.`;
      problems.push({ severity: 'error', file, message, remedy: 'Point it at a page.' });
    } else {
      const match = nearest(last.to, exists.paths());
      const message = `The redirect from "${redirect.from}" leads to "${last.to}", where there is no page.`;
      const remedy = match ? `Did you mean "${match}"?` : 'Point it at a page.';
      problems.push(...withSeverity(config.onBrokenLinks, { file, message, remedy }));
    }
  }
  return redirects;
}
