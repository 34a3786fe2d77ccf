import { getOrCreate } from '../collections.ts';
import type { Card, PageLink, Sidebar, SidebarItem } from '../types/layouts.ts';
import type { Entry } from './resolve.ts';

/** A page holds this many items of a large sidebar on each side of itself, and of each of its ancestors. */
const NEIGHBOURS = 12;

export const isUnlisted = (entry: Entry): boolean => Boolean(entry.doc?.frontMatter.unlisted);

/** No link leads to an unlisted page. */
export const listedHref = (entry: Entry): string | undefined => (isUnlisted(entry) ? undefined : entry.href);

function isVisible(entry: Entry): boolean {
  if (!entry.children) return !isUnlisted(entry);
  return entry.children.some(isVisible) || Boolean(entry.doc && !isUnlisted(entry));
}

/** Finds the first page of the docs among some entries. A link to another URL does not count. */
export function firstLink(entries: Entry[] = []): PageLink | undefined {
  for (const entry of entries) {
    const href = (entry.doc ?? entry.listing) && listedHref(entry);
    const link = href ? { label: entry.label, href } : firstLink(entry.children);
    if (link) return link;
  }
  return undefined;
}

function toItem(entry: Entry, items: SidebarItem[]): SidebarItem {
  const { label, lang, href, className, customProps, html, children } = entry;
  const unlisted = isUnlisted(entry) || undefined;
  if (html !== undefined) return { type: 'html', html, className, customProps };
  const common = { label, lang, href, className, customProps };
  if (!children) return { type: 'link', ...common, href: href ?? '', unlisted };
  // Both are true by default, and only what differs from the default is sent.
  const collapsible = entry.collapsible ? undefined : false;
  const collapsed = entry.collapsed ? undefined : false;
  return { type: 'category', ...common, collapsible, collapsed, linkUnlisted: unlisted, items };
}

/** Gives every item that readers may see. `trail` is the current page's entry and its ancestors, which always show. */
export const allItems = (entries: Entry[], trail: Entry[] = []): SidebarItem[] =>
  entries
    .filter((entry) => isVisible(entry) || trail.includes(entry))
    .map((entry) => toItem(entry, allItems(entry.children ?? [], trail)));

/** One level of a sidebar, with each category closed and empty. */
interface ClosedLevel {
  items: Sidebar['items'];
  /** Where each entry stands among the `items`, or would stand if it were visible. */
  indexes: Map<Entry, number>;
}

/** All pages share these, so that the time for a page does not grow with its sidebar. */
const closedLevels = new WeakMap<Entry[], ClosedLevel>();

function closeLevel(entries: Entry[]): ClosedLevel {
  const level: ClosedLevel = { items: [], indexes: new Map() };
  for (const entry of entries) {
    level.indexes.set(entry, level.items.length);
    const firstHref = listedHref(entry) ? undefined : firstLink(entry.children)?.href;
    if (isVisible(entry)) level.items.push({ ...toItem(entry, []), firstHref });
  }
  return level;
}

/** Gives the items of a page's trail and their nearest neighbours. */
export function nearbyItems(entries: Entry[], [open, ...below]: Entry[]): Sidebar['items'] {
  const { items, indexes } = getOrCreate(closedLevels, entries, () => closeLevel(entries));
  const index = (open && indexes.get(open)) ?? 0;
  const count = 2 * NEIGHBOURS + 1;
  const start = Math.max(0, Math.min(index - NEIGHBOURS, items.length - count));
  const nearby = items.slice(start, start + count);
  if (!open) return nearby;
  const opened = toItem(open, open.children ? nearbyItems(open.children, below) : []);
  return nearby.toSpliced(index - start, isVisible(open) ? 1 : 0, opened);
}

export const toCards = (entries: Entry[]): Card[] =>
  entries.filter(isVisible).flatMap((entry) => {
    const { label, lang, description, customProps, children } = entry;
    const descriptionLang = description && !lang ? entry.descriptionLang : undefined;
    const href = listedHref(entry) || firstLink(children)?.href;
    const count = children?.filter(isVisible).length;
    return href ? [{ label, lang, href, description, descriptionLang, customProps, count }] : [];
  });
