import { createContext, useContext } from 'react';
import type { JsonObject } from '../shared/types/json.ts';
import type { Heading } from '../shared/types/page.ts';
import type { SiteInfo } from '../shared/types/site.ts';

export interface ClientSite extends SiteInfo {
  /** The locale of this document. Another locale is another document. */
  locale: string;
  /**
   * The URL for a path from the site's root, as an author types it. A page gets the base URL, the locale prefix and
   * the trailing slash; a file such as `/img/a.png` gets the base URL. Anything else is returned as it is.
   */
  href(path: string): string;
}

export interface ClientPage {
  path: string;
  layout: string;
  title: string;
  description?: string;
  versionPath: string;
  /** What the layout gets. */
  props: JsonObject;
  headings: Heading[];
  /** This page's path in each locale, or that locale's root where it has no such page. */
  alternates: Record<string, string>;
}

export interface ClientLocation {
  pathname: string;
  /** Empty at prerender and during hydration, as is `hash`. */
  search: string;
  hash: string;
}

export type Navigation =
  | { status: 'idle' }
  /** The next page is on its way; the current one still shows. */
  | { status: 'loading' }
  /**
   * The code of the page that the browser loaded is missing, and its prerendered HTML still shows. With `offline`, the
   * next page could not be reached, and the current one still shows.
   */
  | { status: 'failed'; error: Error; offline?: boolean; retry(): void };

export interface NavigateOptions {
  /** Replaces the present history entry. */
  replace?: boolean;
  /** Scrolls to the hash or the top even if only the query changes. */
  scroll?: boolean;
}

export interface Runtime {
  site: ClientSite;
  page: ClientPage;
  location: ClientLocation;
  navigation: Navigation;
  navigate(href: string, options?: NavigateOptions): void;
  options: JsonObject;
  services: Record<string, unknown>;
}

export const RuntimeContext = createContext<Runtime | undefined>(undefined);

function useRuntime(hook: string): Runtime {
  const runtime = useContext(RuntimeContext);
  if (!runtime)
    throw new Error(`${hook} was called outside a mapdocs site. Use it in a page, a layout or a component.`);
  return runtime;
}

export const useSite = (): ClientSite => useRuntime('useSite').site;
export const usePage = (): ClientPage => useRuntime('usePage').page;
export const useLocation = (): ClientLocation => useRuntime('useLocation').location;
export const useNavigation = (): Navigation => useRuntime('useNavigation').navigation;

/** For moving by code. Links need no help: the router follows and prefetches every plain `<a href>`. */
export const useNavigate = (): Runtime['navigate'] => useRuntime('useNavigate').navigate;

/** What the plugin's `clientOptions` hook returned, or undefined if the site has no such plugin. */
export const usePluginOptions = <Options>(plugin: string): Options | undefined =>
  useRuntime('usePluginOptions').options[plugin] as Options | undefined;

/** What the plugin's `service` module returned, or undefined if the site has no such plugin. */
export const useService = <Service>(plugin: string): Service | undefined =>
  useRuntime('useService').services[plugin] as Service | undefined;
