import { posix } from 'node:path';
import type { Project } from '../config/load-project.ts';
import { fileOf, type OwnedRoute, type SiteContent } from '../content/collect.ts';
import { pathKey } from '../content/output-paths.ts';
import { decode, splitHref } from '../shared/paths.ts';
import type { Link } from '../types/page.ts';
import type { Problem } from '../types/problem.ts';
import { relativePath } from '../util/files.ts';
import { nearest } from '../util/nearest.ts';
import { withSeverity } from '../util/problems.ts';
import type { LinkResolver, ResolvedLink } from './resolve.ts';
import { suggestPath } from './suggest.ts';

/** What only the finished output can tell. */
export interface Rendered {
  hasFile(pathname: string): boolean;
  /** Undefined for a page that has not been rendered. */
  anchorsOf(route: OwnedRoute): string[] | undefined;
}

export interface LinkChecker {
  /** A link in a page's source. */
  checkLink(route: OwnedRoute, link: Link, resolved: ResolvedLink): Problem[];
  /** A link that a layout or a component drew. Each is reported once, though it may be on every page. */
  checkHref(route: OwnedRoute, href: string): Problem[];
}

/** A suggestion compares with every page, so a site with thousands of broken links gets them for the first ones. */
const MAX_SUGGESTIONS = 200;

export function createLinkChecker(
  project: Project,
  content: SiteContent,
  resolver: LinkResolver,
  rendered: Rendered,
): LinkChecker {
  const { site, config } = project;
  const reported = new Set<string>();
  let suggestions = 0;

  const suggest = (wanted: string, paths: () => Iterable<string>) =>
    ++suggestions > MAX_SUGGESTIONS ? undefined : suggestPath(wanted, [...paths()]);

  function brokenUrl(typed: string, missing: string, place: Partial<Problem>, where = ''): Problem[] {
    if (rendered.hasFile(missing)) return [];
    const pages = () => [...content.routes.values()].map(({ path }) => decode(path));
    const match = suggest(decode(missing), () => [
      ...pages(),
      ...content.staticFiles.map((file) => site.baseUrl + file),
    ]);
    const message = `Broken link "${typed}"${where}: there is no page or file at ${decode(missing)}.`;
    const remedy = match ? `Did you mean "${match}"?` : 'Correct the link, or add the page.';
    return withSeverity(config.onBrokenLinks, { ...place, message, remedy });
  }

  function brokenFile(route: OwnedRoute, link: Link, missing: string, place: Partial<Problem>): Problem[] {
    const match = suggest(missing, () => resolver.addresses(route.locale));
    const from = posix.dirname(route.source?.address ?? relativePath(site.dir, place.file ?? site.dir));
    const remedy = match
      ? `Did you mean "${posix.relative(from, match).replace(/^(?!\.\.\/)/, './')}"?`
      : 'Correct the link, or add the page. A draft or an excluded file has no page.';
    const message = `Broken Markdown link "${link.target}": no page comes from ${missing}.`;
    return withSeverity(config.onBrokenMarkdownLinks, { ...place, message, remedy });
  }

  function checkAnchor(typed: string, target: OwnedRoute | undefined, place: Partial<Problem>): Problem[] {
    const anchor = decode(/#(.*?)(:~:|$)/.exec(typed)?.[1] ?? '');
    const anchors = anchor && anchor !== 'top' && target && rendered.anchorsOf(target);
    if (!anchors || anchors.includes(anchor)) return [];
    const match = nearest(anchor, anchors);
    const message = `Broken anchor "${typed}": ${decode(target.path)} has no heading with the id "${anchor}".`;
    const remedy = match ? `Did you mean "#${match}"?` : 'Correct the link, or give a heading this id with {#id}.';
    return withSeverity(config.onBrokenAnchors, { ...place, message, remedy });
  }

  return {
    checkLink(route, link, { missing, route: target }) {
      const place = { file: link.file ?? route.source?.file, line: link.line, column: link.column };
      if (missing === undefined) return checkAnchor(link.target, target, place);
      const problems =
        link.kind === 'file' ? brokenFile(route, link, missing, place) : brokenUrl(link.target, missing, place);
      return link.lenient ? problems.map((problem) => ({ ...problem, severity: 'warning' })) : problems;
    },
    checkHref(route, href) {
      if (reported.has(href) || content.skipped.has(href)) return [];
      reported.add(href);
      const place = { file: fileOf(site, route) ?? project.seed.module.source };
      const [path] = splitHref(href);
      const key = pathKey(path);
      if (content.routes.has(key) || content.redirects.has(key))
        return checkAnchor(href, content.routes.get(key), place);
      return brokenUrl(href, path, place, ' in the navbar, footer, sidebar or a component of this page');
    },
  };
}
