import type { Card, PageLink, Sidebar, SidebarItem } from '../types/layouts.ts';
import type { Entry } from './resolve.ts';

/** On each side of the page, and of each of its ancestors, in a sidebar that is too large to inline. */
const NEIGHBOURS = 12;

export const isUnlisted = (entry: Entry): boolean => Boolean(entry.doc?.frontMatter.unlisted);

export const isVisible = (entry: Entry): boolean =>
  entry.children ? entry.children.some(isVisible) || Boolean(entry.doc && !isUnlisted(entry)) : !isUnlisted(entry);

export function firstLink(entries: Entry[]): PageLink | undefined {
  for (const entry of entries) {
    const { label, href, doc, listing, children = [] } = entry;
    const link = (doc || listing) && !isUnlisted(entry) ? { label, href: href! } : firstLink(children);
    if (link) return link;
  }
  return undefined;
}

function toItem(entry: Entry, items: SidebarItem[]): SidebarItem {
  const { label, href, className, html, children } = entry;
  const unlisted = isUnlisted(entry) || undefined;
  if (html !== undefined) return { type: 'html', html, className };
  if (!children) return { type: 'link', label, href: href!, className, unlisted };
  // Only what differs from the default is sent.
  const [collapsible, collapsed] = [entry.collapsible, entry.collapsed].map((value) => (value ? undefined : false));
  return { type: 'category', label, href, className, collapsible, collapsed, linkUnlisted: unlisted, items };
}

/** Every item that readers may see. `trail` is the current page's entry and its ancestors, which show in any case. */
export const allItems = (entries: Entry[], trail: Entry[] = []): SidebarItem[] =>
  entries
    .filter((entry) => isVisible(entry) || trail.includes(entry))
    .map((entry) => toItem(entry, allItems(entry.children ?? [], trail)));

const closedItems = new WeakMap<Entry, Sidebar['items']>();

/** An entry without its children. Every page shares the result. */
function closedItem(entry: Entry): Sidebar['items'] {
  let item = closedItems.get(entry);
  if (!item) {
    const firstHref =
      entry.children && (!entry.href || isUnlisted(entry)) ? firstLink(entry.children)?.href : undefined;
    item = isVisible(entry) ? [{ ...toItem(entry, []), firstHref }] : [];
    closedItems.set(entry, item);
  }
  return item;
}

/** The entries of `trail` and their nearest neighbours. */
export function nearbyItems(entries: Entry[], [open, ...trail]: Entry[]): Sidebar['items'] {
  const index = open ? entries.indexOf(open) : 0;
  const start = Math.max(0, Math.min(index - NEIGHBOURS, entries.length - 2 * NEIGHBOURS - 1));
  const items: Sidebar['items'] = [];
  for (const entry of entries.slice(start, start + 2 * NEIGHBOURS + 1)) {
    if (entry === open) items.push(toItem(entry, nearbyItems(entry.children ?? [], trail)));
    else items.push(...closedItem(entry));
  }
  return items;
}

export const toCards = (entries: Entry[]): Card[] =>
  entries.filter(isVisible).flatMap((entry) => {
    const { label, description, children } = entry;
    const href = entry.href && !isUnlisted(entry) ? entry.href : firstLink(children ?? [])?.href;
    return href ? [{ label, href, description, count: children?.filter(isVisible).length }] : [];
  });
