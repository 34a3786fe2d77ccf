import { decode, pageDataUrl, stripPath } from '../../../shared/paths.ts';
import type { SiteInfo } from '../../../shared/types/site.ts';

/** Equal for every spelling of a URL path that reaches the same page. */
export const pathKey = (pathname: string): string => stripPath(decode(pathname)).normalize();

/** The output file at a URL path. The output folder stands for the base URL. */
export const fileAt = (site: SiteInfo, pathname: string): string => decode(pathname.slice(site.baseUrl.length));

export function htmlFile(site: SiteInfo, route: string): string {
  const file = fileAt(site, route);
  if (route.endsWith('/')) return `${file}index.html`;
  if (file.endsWith('.html')) return file;
  return site.preservesSlash ? `${file}/index.html` : `${file}.html`;
}

export const dataFile = (site: SiteInfo, route: string): string => fileAt(site, pageDataUrl(site, route));

/** Whether a relative path stays inside its folder on every system. */
export const isSafePath = (file: string): boolean => !/(^|\/)\.\.?(\/|$)|^\/|\\|\0|^[a-z]:/i.test(file);

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export const isValidOnWindows = (file: string): boolean =>
  file.split('/').every((name) => !/[:*?"<>|]|[^.][. ]$/.test(name) && !WINDOWS_DEVICE.test(name));
