// The script of the not-found page. A static host answers `/docs/intro.html` with that page, which then tries the
// site's own spelling of the path before it paints. `tsup.config.ts` minifies this file into a string.

/** The site's `trailingSlash`. The script is built once for each value. */
declare const TRAILING_SLASH: boolean;

const url = location;
const { pathname } = url;
const route = TRAILING_SLASH
  ? pathname.replace(/(\/index)?\.html$/, '/')
  : pathname.replace(/(\/index)?\.html$|(?!^)\/$/, '');

if (route !== pathname && !pathname.endsWith('/404.html')) {
  url.replace(url.origin + route + url.search + url.hash);
}
