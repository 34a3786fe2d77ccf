import { decode, localeRoot, pageDataUrl, stripPath } from '../../../shared/paths.ts';
import type { SiteInfo } from '../../../shared/types/site.ts';

/** The key is the same for every spelling of a URL path that reaches the same page. */
export const pathKey = (pathname: string): string => stripPath(decode(pathname)).normalize();

/** The output file at a URL path. The output folder stands for the base URL. */
export const fileAt = (site: SiteInfo, pathname: string): string => decode(pathname.slice(site.baseUrl.length));

export function htmlFile(site: SiteInfo, route: string): string {
  const file = fileAt(site, route);
  if (route.endsWith('/')) return `${file}index.html`;
  if (file.endsWith('.html')) return file;
  return site.preservesSlash ? `${file}/index.html` : `${file}.html`;
}

/** Static hosts look for the not-found page under this name. */
export const notFoundPath = (site: SiteInfo, locale: string): string => `${localeRoot(site, locale)}404.html`;

export const dataFile = (site: SiteInfo, route: string): string => fileAt(site, pageDataUrl(site, route));

/** Whether a relative path stays inside its folder on every system. */
export function isSafePath(file: string): boolean {
  const isAbsolute = file.startsWith('/') || /^[a-z]:/i.test(file);
  const hasDotSegment = file.split('/').some((segment) => segment === '.' || segment === '..');
  return !isAbsolute && !hasDotSegment && !file.includes('\\') && !file.includes('\0');
}

const INVALID_ON_WINDOWS = [
  /[:*?"<>|]/,
  // Windows drops a final dot or space.
  /[^.][. ]$/,
  // These are the names of devices, with any extension.
  /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i,
];

export const isValidOnWindows = (file: string): boolean =>
  file.split('/').every((name) => !INVALID_ON_WINDOWS.some((pattern) => pattern.test(name)));
