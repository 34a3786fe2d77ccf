import { hash, nearest, type OutputFile } from '@mapdocs/core';
import { labelOf, placeOfKey, type DocFile } from '../docs/doc.ts';
import { isPublished, langOf, type Edition } from '../docs/edition.ts';
import type { DocsFrameProps, PageLink, Sidebar, SidebarItem } from '../types/layouts.ts';
import { allItems, isUnlisted, nearbyItems } from './items.ts';
import { findDoc, resolveSidebars, type Entry } from './resolve.ts';

/** A larger sidebar is a file of its own, and a page holds only a part of it. */
const MAX_INLINE_ITEMS = 200;

export interface Menu {
  id: string;
  entries: Entry[];
  items: SidebarItem[];
  /** Where each page stands, in reading order. */
  places: Place[];
  url?: string;
}

export interface Place {
  menu: Menu;
  /** The categories around the page, outermost first, and then its own entry. Empty if the menu does not list it. */
  trail: Entry[];
  previous?: PageLink;
  next?: PageLink;
}

export interface Navigation {
  menus: Menu[];
  files: OutputFile[];
  placeOf(doc: DocFile): Place | undefined;
}

const trailsOf = (entries: Entry[], above: Entry[] = []): Entry[][] =>
  entries.flatMap((entry) => [[...above, entry], ...trailsOf(entry.children ?? [], [...above, entry])]);

const pageLink = ({ doc, label, lang, href, children }: Entry): PageLink => ({
  label: doc?.frontMatter.pagination_label ?? (children && doc ? labelOf(doc) : label),
  href: href!,
  lang,
});

function createMenu(id: string, entries: Entry[]): { menu: Menu; size: number } {
  const menu: Menu = { id, entries, items: allItems(entries), places: [] };
  const trails = trailsOf(entries);
  let last: Place | undefined;
  for (const trail of trails) {
    const entry = trail.at(-1)!;
    if (entry.isRef || !(entry.doc || entry.listing)) continue;
    const place: Place = { menu, trail };
    menu.places.push(place);
    if (isUnlisted(entry)) continue;
    if (last) [last.next, place.previous] = [pageLink(entry), pageLink(last.trail.at(-1)!)];
    last = place;
  }
  return { menu, size: trails.length };
}

export function createNavigation(edition: Edition): Navigation {
  const files: OutputFile[] = [];
  const menus = [...resolveSidebars(edition)].map(([id, entries]) => {
    const { menu, size } = createMenu(id, entries);
    if (size > MAX_INLINE_ITEMS) {
      const content = JSON.stringify(menu.items);
      const path = `assets/sidebar-${hash(content)}.json`;
      files.push({ path, content });
      menu.url = edition.site.baseUrl + path;
    }
    return menu;
  });

  // As in Docusaurus, a doc belongs to the last sidebar that lists it, at its first place there.
  const places = new Map(
    menus.flatMap((menu) => menu.places.toReversed()).map((place) => [place.trail.at(-1)!.doc, place]),
  );

  function placeOf(doc: DocFile): Place | undefined {
    const id = doc.frontMatter.displayed_sidebar;
    if (id === undefined) return places.get(doc);
    const menu = menus.find((candidate) => candidate.id === id);
    if (menu) return menu.places.find(({ trail }) => trail.at(-1)!.doc === doc) ?? { menu, trail: [] };
    if (id !== null) {
      const ids = menus.map((candidate) => candidate.id);
      const match = nearest(id, ids);
      const remedy = match ? `Did you mean "${match}"?` : `The sidebars are: ${ids.join(', ')}.`;
      const place = placeOfKey(doc.source, 'displayed_sidebar');
      edition.problems.push({ severity: 'error', ...place, message: `No sidebar has the id "${id}".`, remedy });
    }
    return undefined;
  }

  return { menus, files, placeOf };
}

function sidebarAt({ menu: { id, url, entries, items }, trail }: Place): Sidebar {
  if (url) return { id, url, items: nearbyItems(entries, trail) };
  return { id, items: trail.some(isUnlisted) ? allItems(entries, trail) : items };
}

type Frame = Pick<DocsFrameProps, 'sidebar' | 'breadcrumbs' | 'previous' | 'next'>;

export const categoriesAbove = (place?: Place): Entry[] => place?.trail.slice(0, -1) ?? [];

export function frameAt(edition: Edition, place: Place | undefined, doc?: DocFile): Frame {
  function neighbour(key: 'pagination_prev' | 'pagination_next', usual?: PageLink): PageLink | undefined {
    const id = doc?.frontMatter[key];
    if (!doc || id === undefined) return usual;
    const target = id === null ? undefined : findDoc(edition, id, () => placeOfKey(doc.source, key));
    if (!target || !isPublished(edition, target) || target.frontMatter.unlisted) return undefined;
    return pageLink({
      doc: target,
      label: labelOf(target),
      lang: langOf(edition, target),
      href: edition.href(target.slug),
    });
  }
  const above = edition.options.breadcrumbs ? categoriesAbove(place) : [];
  return {
    sidebar: place && sidebarAt(place),
    breadcrumbs: above.map((entry) => ({
      label: entry.label,
      lang: entry.lang,
      href: isUnlisted(entry) ? undefined : entry.href,
    })),
    previous: neighbour('pagination_prev', place?.previous),
    next: neighbour('pagination_next', place?.next),
  };
}
