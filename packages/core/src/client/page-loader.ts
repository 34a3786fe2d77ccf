import type { PageData, RedirectData } from '../shared/page-data.ts';
import { isFilePath, localeOf, pageDataUrl } from '../shared/paths.ts';
import type { AppModules } from './app-modules.ts';
import type { ClientSite } from './context.ts';
import { loadCode, type PageCode } from './load-code.ts';

export interface LoadedPage {
  page: PageData;
  code: PageCode;
}

export interface PageLoader {
  /** Whether this document can show the URL. Files, other sites and other locales are left to the browser. */
  handles(url: Pick<URL, 'origin' | 'pathname'>): boolean;
  /** Fetches a page's data without its code. */
  fetch(pathname: string): Promise<PageData | RedirectData>;
  load(pathname: string): Promise<LoadedPage | RedirectData>;
  isRequested(pathname: string): boolean;
  clear(): void;
}

/** Shares one attempt among all callers, and forgets it if it fails. */
function remember<T>(cache: Map<string, Promise<T>>, key: string, attempt: () => Promise<T>): Promise<T> {
  if (!cache.has(key)) {
    const promise = attempt();
    cache.set(key, promise);
    promise.catch(() => cache.delete(key));
  }
  return cache.get(key)!;
}

export function createPageLoader(app: AppModules, site: ClientSite, first: PageData): PageLoader {
  const keyOf = (pathname: string) => pageDataUrl(site, pathname);
  const data = new Map([[keyOf(first.path), Promise.resolve<PageData | RedirectData>(first)]]);
  const loaded = new Map<string, Promise<LoadedPage | RedirectData>>();

  const fetchData = (pathname: string) =>
    remember(data, keyOf(pathname), async () => {
      const response = await fetch(keyOf(pathname));
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
      const page = (await response.json()) as PageData | RedirectData;
      if ('redirect' in page || page.bundle === first.bundle) return page;
      throw new Error('The site has been updated.');
    });

  return {
    handles: ({ origin, pathname }) =>
      origin === location.origin &&
      pathname.startsWith(site.baseUrl) &&
      !isFilePath(pathname) &&
      localeOf(site, pathname) === site.locale,
    fetch: fetchData,
    load: (pathname) =>
      remember(loaded, keyOf(pathname), async () => {
        const page = await fetchData(pathname);
        return 'redirect' in page ? page : { page, code: await loadCode(app, page) };
      }),
    isRequested: (pathname) => data.has(keyOf(pathname)),
    clear() {
      data.clear();
      loaded.clear();
    },
  };
}
