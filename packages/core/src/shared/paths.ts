import type { SiteInfo } from './types/site.ts';

type Urls = Pick<SiteInfo, 'baseUrl' | 'trailingSlash' | 'preservesSlash' | 'defaultLocale' | 'locales'>;

/** The extensions are listed because a dot alone makes no file: `acme.core.widget` and `tool-1.2.3` are pages. */
const FILE =
  /\.(a?png|jpe?g|gif|svg|webp|avif|ico|bmp|pdf|docx?|xlsx?|pptx?|txt|md|xml|json|ya?ml|csv|css|m?js|cs|csproj|slnx?|wasm|zip|t?gz|7z|rar|s?nupkg|exe|dll|msi|mp[34]|m4a|mov|ogg|wav|webm|woff2?|[ot]tf)$/i;

/** Pages put the files that they link to, of any type, into `assets/`. */
const ASSET = /(^|\/)assets\/[^/]+\.\w+$/;

export const isFilePath = (pathname: string): boolean => FILE.test(pathname) || ASSET.test(pathname);

export const isExternal = (href: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href);

/** The path of a link such as `pathname:///legacy/`, which is no route and is not checked. Other links have none. */
export function uncheckedPath(href: string): string | undefined {
  const prefix = 'pathname://';
  return href.startsWith(prefix) ? href.slice(prefix.length) : undefined;
}

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const encodePath = (path: string): string => encodeURI(path).replace(/[#?]/g, encodeURIComponent);

/** The path, and the query and hash that follow it. */
export function splitHref(href: string): [path: string, suffix: string] {
  const end = href.search(/[?#]|$/);
  return [href.slice(0, end), href.slice(end)];
}

/** What all the spellings of a page's path have in common: no `.html`, `/index.html` or trailing slash. */
export const stripPath = (pathname: string): string => pathname.replace(/(\/index)?\.html$|\/$/, '');

export const localeRoot = (site: Urls, locale: string): string =>
  locale === site.defaultLocale ? site.baseUrl : `${site.baseUrl}${locale}/`;

/** The locale that a path under the base URL belongs to. Only a whole leading segment counts. */
export const localeOf = (site: Urls, pathname: string): string =>
  site.locales.find(({ name }) => `${pathname}/`.startsWith(`${site.baseUrl}${name}/`))?.name ?? site.defaultLocale;

export function pageHref(site: Urls, path: string, locale = site.defaultLocale): string {
  const inner = encodePath(path.split('/').filter(Boolean).join('/'));
  const hasSlash = site.preservesSlash ? path.endsWith('/') : site.trailingSlash;
  return localeRoot(site, locale) + inner + (inner && hasSlash ? '/' : '');
}

/** Puts the base URL before a path from the site's root, unless it has it already. Other links stay as they are. */
export const withBase = ({ baseUrl }: Pick<Urls, 'baseUrl'>, href: string): string =>
  !/^\/(?!\/)/.test(href) || href.startsWith(baseUrl) ? href : baseUrl + href.slice(1);

/** The URL for a link as an author types it. See `ClientSite.href`. */
export function authoredHref(site: Urls, href: string, locale: string): string {
  if (isExternal(href) || !href.startsWith('/')) return href;
  const [path, suffix] = splitHref(href);
  const inner = `${path}/`.startsWith(site.baseUrl) ? path.slice(site.baseUrl.length) : path.slice(1);
  if (isFilePath(inner) || inner.endsWith('.html')) return site.baseUrl + inner + suffix;
  const hasLocale = localeOf(site, site.baseUrl + inner) !== site.defaultLocale;
  return pageHref(site, decode(inner), hasLocale ? site.defaultLocale : locale) + suffix;
}

/** The URL holds no hash of the content, so that editing one page changes no other. */
export const pageDataUrl = ({ baseUrl }: Pick<Urls, 'baseUrl'>, pathname: string): string =>
  `${baseUrl}page-data${stripPath(pathname).slice(baseUrl.length - 1)}.json`;

/** The URL path of one of a page's `copies`: `/intro.txt`, or `/index.txt` for a locale's root. */
export function copyUrl(site: Urls, { path, locale }: { path: string; locale: string }, extension: string): string {
  const stem = path === localeRoot(site, locale) ? `${path}index` : path.replace(/\/$/, '');
  return `${stem}.${extension}`;
}

/** The path of the page that a URL would be a copy of, if the URL has an extension. This reverses `copyUrl`. */
export function originalOfCopy(pathname: string): string | undefined {
  const original = pathname.replace(/(\/index)?\.\w+$/, '');
  return original === pathname ? undefined : original;
}
