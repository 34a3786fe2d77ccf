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
  const { label, lang, href, className, customProps, html, children } = entry;
  const unlisted = isUnlisted(entry) || undefined;
  if (html !== undefined) return { type: 'html', html, className, customProps };
  if (!children) return { type: 'link', label, lang, href: href!, className, customProps, unlisted };
  // Only what differs from the default is sent.
  const [collapsible, collapsed] = [entry.collapsible, entry.collapsed].map((value) => (value ? undefined : false));
  return {
    type: 'category',
    label,
    lang,
    href,
    className,
    customProps,
    collapsible,
    collapsed,
    linkUnlisted: unlisted,
    items,
  };
}

/** Every item that readers may see. `trail` is the current page's entry and its ancestors, which show in any case. */
export const allItems = (entries: Entry[], trail: Entry[] = []): SidebarItem[] =>
  entries
    .filter((entry) => isVisible(entry) || trail.includes(entry))
    .map((entry) => toItem(entry, allItems(entry.children ?? [], trail)));

/** The visible entries of one level, each without its children. Every page shares them. */
const closedLevels = new WeakMap<Entry[], { positions: Map<Entry, number>; items: Sidebar['items'] }>();

function closeLevel(entries: Entry[]) {
  const positions = new Map<Entry, number>();
  const items: Sidebar['items'] = [];
  for (const entry of entries) {
    positions.set(entry, items.length);
    const firstHref = entry.href && !isUnlisted(entry) ? undefined : firstLink(entry.children ?? [])?.href;
    if (isVisible(entry)) items.push({ ...toItem(entry, []), firstHref });
  }
  closedLevels.set(entries, { positions, items });
  return { positions, items };
}

/** The entries of `trail` and their nearest neighbours. */
export function nearbyItems(entries: Entry[], [open, ...trail]: Entry[]): Sidebar['items'] {
  const { positions, items } = closedLevels.get(entries) ?? closeLevel(entries);
  const index = (open && positions.get(open)) ?? 0;
  const start = Math.max(0, Math.min(index - NEIGHBOURS, items.length - 2 * NEIGHBOURS - 1));
  const nearby = items.slice(start, start + 2 * NEIGHBOURS + 1);
  if (!open) return nearby;
  const opened = toItem(open, open.children ? nearbyItems(open.children, trail) : []);
  return nearby.toSpliced(index - start, isVisible(open) ? 1 : 0, opened);
}

export const toCards = (entries: Entry[]): Card[] =>
  entries.filter(isVisible).flatMap((entry) => {
    const { label, lang, description, customProps, children } = entry;
    const descriptionLang = description && !lang ? entry.descriptionLang : undefined;
    const href = entry.href && !isUnlisted(entry) ? entry.href : firstLink(children ?? [])?.href;
    return href
      ? [{ label, lang, href, description, descriptionLang, customProps, count: children?.filter(isVisible).length }]
      : [];
  });
