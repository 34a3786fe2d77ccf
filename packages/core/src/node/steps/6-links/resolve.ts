import { posix } from 'node:path';
import type { OwnedRoute, SiteContent } from '../2-routes/collect.ts';
import { pathKey } from '../2-routes/output-paths.ts';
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

export interface ResolvedLink {
  href: string;
  /** The page that it leads to. */
  route?: OwnedRoute;
  /** What was looked for in vain: a URL path, or for a file link an address. */
  missing?: string;
}

export interface LinkResolver {
  resolve(route: OwnedRoute, link: Link): ResolvedLink;
  /** The addresses that file links can reach in a locale. */
  addresses(locale: string): Iterable<string>;
}

/** A link token can stand in any kind of text, so its URL must hold nothing that ends an attribute or a string. */
const escapeUrl = (href: string): string =>
  href.replace(/["'<>\\`\s\p{Cc}]/gu, (character) => (character === "'" ? '%27' : encodeURIComponent(character)));

/** Unlike `new URL`, this never takes a path for a host. */
export function joinUrl(base: string, path: string): string {
  const joined = posix.normalize(base.replace(/[^/]*$/, '') + path);
  return /(^|\/)\.\.?$/.test(path) ? joined.replace(/\/?$/, '/') : joined;
}

type Targets = Pick<SiteContent, 'routes' | 'redirects' | 'fileKeys'>;

export function createLinkResolver(site: Site, { routes, redirects, fileKeys }: Targets): LinkResolver {
  const relativePaths = new Map<string, string>();
  const inSite = (file = site.dir): string =>
    relativePaths.get(file) ?? relativePaths.set(file, relativePath(site.dir, file)).get(file)!;
  const addressOf = ({ source }: OwnedRoute): string => source?.address ?? inSite(source?.file);
  const byAddress = new Map(site.locales.map(({ name }) => [name, new Map<string, OwnedRoute>()]));
  for (const route of routes.values()) {
    const known = byAddress.get(route.locale);
    const address = route.source && addressOf(route).normalize();
    if (address && !known?.has(address)) known?.set(address, route);
  }

  function urlCandidates(route: OwnedRoute, path: string): string[] {
    if (!path.startsWith('/')) {
      return [route.source?.linkBase ?? route.path, route.path, stripPath(route.path) || '/'].map((base) =>
        joinUrl(base, path),
      );
    }
    const hasBase = `${path}/`.startsWith(site.baseUrl);
    const inners = hasBase ? [path.slice(site.baseUrl.length), path.slice(1)] : [path.slice(1)];
    return inners.flatMap((inner) =>
      [localeRoot(site, route.locale), site.baseUrl].map((root) => joinUrl(root, inner)),
    );
  }

  function resolveUrl(route: OwnedRoute, path: string): ResolvedLink {
    if (!path) return { href: '', route };
    const candidates = urlCandidates(route, path);
    for (const candidate of candidates) {
      const key = pathKey(candidate);
      const found = routes.get(key);
      if (found) return { href: found.path, route: found };
      if (redirects.has(key)) return { href: redirects.get(key)!.from };
      if (fileKeys.has(key)) return { href: encodePath(decode(candidate)) };
    }
    // A file that is only written later, such as the sitemap, lies under the base URL and in no locale.
    const href = encodePath(decode(candidates[path.startsWith('/') && /\.\w+$/.test(path) ? 1 : 0]!));
    return { href, missing: href };
  }

  function fileCandidates(route: OwnedRoute, path: string): string[] {
    if (path.startsWith('@site/')) return [posix.normalize(path.slice('@site/'.length))];
    const files = [...new Set([addressOf(route), inSite(route.source?.file)])];
    const near = path.startsWith('/') ? [] : files.map((file) => posix.dirname(file));
    const far = /^\.\.?\//.test(path) ? [] : [route.source?.root ?? '.', '.'];
    return [...near, ...far].map((folder) => posix.join(folder, path));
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
      return { ...resolved, href: escapeUrl(link.lenient && resolved.missing ? target : resolved.href + suffix) };
    },
  };
}
