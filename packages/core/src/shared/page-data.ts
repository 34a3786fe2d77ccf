import type { ClientPage } from '../client/context.ts';
import type { JsonObject } from './types/json.ts';
import type { BodyNode } from './types/page.ts';
import type { SiteInfo } from './types/site.ts';

/** Everything the browser needs to show one page. */
export interface PageData extends ClientPage {
  /** Names the code and the options that this page was rendered with. */
  bundle: string;
  body: BodyNode[];
  /** The module ids of the page's imports. */
  imports: string[];
  /** The URL of the page's own module. */
  module?: string;
}

export interface RedirectData {
  redirect: string;
}

/** This is embedded in each HTML file. Prose that was rendered is empty here, and is read from the DOM. */
export interface BootData {
  site: SiteInfo;
  locale: string;
  options: JsonObject;
  page: PageData;
}

/** These ids hold a colon, which no id made from a heading does, so they cannot clash with one. */
export const ROOT_ID = 'mapdocs:root';
export const BOOT_DATA_ID = 'mapdocs:data';
export const NOT_FOUND = 'not-found';
/** The dev server's script sends this to `window` when a source has changed. */
export const REFRESH_EVENT = 'mapdocs:refresh';

/** A layout is a name that a plugin provides, or the module id of a React page. */
export const layoutId = (layout: string): string => (layout.startsWith('@site/') ? layout : `layout:${layout}`);
export const componentId = (name: string): string => `component:${name}`;

/** Maps each prose string, numbered in document order. */
export function mapProse(body: BodyNode[], map: (html: string, index: number) => string): BodyNode[] {
  let count = 0;
  const visit = (node: BodyNode): BodyNode => {
    if (typeof node === 'string') return map(node, count++);
    return 'children' in node ? { ...node, children: node.children?.map(visit) } : node;
  };
  return body.map(visit);
}

export function componentNames(body: BodyNode[] = [], names = new Set<string>()): Set<string> {
  for (const node of body) {
    if (typeof node === 'string') continue;
    if ('component' in node && typeof node.component === 'string') names.add(node.component);
    if ('children' in node) componentNames(node.children, names);
  }
  return names;
}
