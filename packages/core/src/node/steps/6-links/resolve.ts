import { posix } from 'node:path';
import {
  decode,
  encodePath,
  isExternal,
  localeRoot,
  splitHref,
  stripPath,
  uncheckedPath,
  withBase,
} from '../../../shared/paths.ts';
import type { Link } from '../../../shared/types/page.ts';
import type { Site } from '../../../shared/types/site.ts';
import { relativePath } from '../../util/files.ts';
import type { OwnedRoute, SiteContent } from '../2-routes/collect.ts';
import { pathKey } from '../2-routes/output-paths.ts';

export interface ResolvedLink {
  href: string;
  /** The page that it leads to. */
  route?: OwnedRoute;
  /** For a link that leads nowhere, this is the URL path or the source's address that was looked for. */
  missing?: string;
}

export interface LinkResolver {
  resolve(route: OwnedRoute, link: Link): ResolvedLink;
  /** The addresses that file links can reach in a locale. */
  addresses(locale: string): Iterable<string>;
}

/** A link token can stand in any kind of text, so its URL must hold nothing that ends an attribute or a string. */
function escapeUrl(href: string): string {
  // `encodeURIComponent` leaves the apostrophe alone.
  return href.replace(/["<>\\`\s\p{Cc}]/gu, encodeURIComponent).replaceAll("'", '%27');
}

/** Unlike `new URL`, this never takes a path for a host. */
export function joinUrl(base: string, path: string): string {
  const folder = base.slice(0, base.lastIndexOf('/') + 1);
  const namesFolder = ['.', '..'].includes(posix.basename(path));
  return posix.normalize(folder + path + (namesFolder ? '/' : ''));
}

type Targets = Pick<SiteContent, 'routes' | 'redirects' | 'fileKeys'>;

export function createLinkResolver(site: Site, { routes, redirects, fileKeys }: Targets): LinkResolver {
  // `path.relative` is slow, and each of a page's links asks for the same file.
  const relativePaths = new Map<string, string>();
  function inSite(file = site.dir): string {
    const relative = relativePaths.get(file) ?? relativePath(site.dir, file);
    relativePaths.set(file, relative);
    return relative;
  }

  const addressOf = ({ source }: OwnedRoute): string => source?.address ?? inSite(source?.file);
  const byAddress = new Map(site.locales.map(({ name }) => [name, new Map<string, OwnedRoute>()]));
  for (const route of routes.values()) {
    const known = byAddress.get(route.locale);
    const address = route.source && addressOf(route).normalize();
    if (address && !known?.has(address)) known?.set(address, route);
  }

  /** The URL paths that a link may mean, with the most likely first. */
  function urlCandidates(route: OwnedRoute, path: string): string[] {
    if (!path.startsWith('/')) {
      const bases = [route.source?.linkBase ?? route.path, route.path, stripPath(route.path) || '/'];
      return bases.map((base) => joinUrl(base, path));
    }
    // A path that starts like the base URL may hold it already, or name a folder of the same name.
    const hasBase = `${path}/`.startsWith(site.baseUrl);
    const inners = hasBase ? [path.slice(site.baseUrl.length), path.slice(1)] : [path.slice(1)];
    const roots = [localeRoot(site, route.locale), site.baseUrl];
    return inners.flatMap((inner) => roots.map((root) => joinUrl(root, inner)));
  }

  function resolveUrl(route: OwnedRoute, path: string): ResolvedLink {
    if (!path) return { href: '', route };
    const candidates = urlCandidates(route, path);
    for (const candidate of candidates) {
      const key = pathKey(candidate);
      const found = routes.get(key);
      if (found) return { href: found.path, route: found };
      const redirect = redirects.get(key);
      if (redirect) return { href: redirect.from };
      if (fileKeys.has(key)) return { href: encodePath(decode(candidate)) };
    }
    // A file that is only written later, such as the sitemap, lies under the base URL and in no locale.
    const [inLocale = '', inNoLocale = ''] = candidates;
    const namesFile = path.startsWith('/') && /\.\w+$/.test(path);
    const href = encodePath(decode(namesFile ? inNoLocale : inLocale));
    return { href, missing: href };
  }

  /** The addresses that a file link may mean, with the most likely first. */
  function fileCandidates(route: OwnedRoute, path: string): string[] {
    if (path.startsWith('@site/')) return [posix.normalize(path.slice('@site/'.length))];
    const files = [...new Set([addressOf(route), inSite(route.source?.file)])];
    const ownFolders = path.startsWith('/') ? [] : files.map((file) => posix.dirname(file));
    const startsWithDots = path.startsWith('./') || path.startsWith('../');
    const roots = startsWithDots ? [] : [route.source?.root ?? '.', '.'];
    return [...ownFolders, ...roots].map((folder) => posix.join(folder, path));
  }

  function resolveFile(route: OwnedRoute, path: string): ResolvedLink {
    const spellings = [...new Set([decode(path), path])];
    const candidates = spellings.flatMap((spelling) => fileCandidates(route, spelling.normalize()));
    for (const candidate of candidates) {
      const found = byAddress.get(route.locale)?.get(candidate);
      if (found) return { href: found.path, route: found };
    }
    const asUrl = resolveUrl(route, path);
    return asUrl.missing ? { href: path, missing: candidates[0] } : asUrl;
  }

  return {
    addresses: (locale) => byAddress.get(locale)?.keys() ?? [],
    resolve(route, link) {
      const { kind, target } = link;
      if (kind === 'asset') {
        const [path, suffix] = splitHref(target);
        return { href: escapeUrl(site.baseUrl + encodePath(decode(path)) + suffix) };
      }
      const rawPath = uncheckedPath(target);
      if (rawPath !== undefined) return { href: escapeUrl(withBase(site, rawPath)) };
      if (isExternal(target)) return { href: escapeUrl(target) };
      const [path, suffix] = splitHref(target);
      const resolved = kind === 'file' ? resolveFile(route, path) : resolveUrl(route, path);
      const href = link.lenient && resolved.missing ? target : resolved.href + suffix;
      return { ...resolved, href: escapeUrl(href) };
    },
  };
}
