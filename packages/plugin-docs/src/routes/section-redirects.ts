import type { Redirect } from '@mapdocs/core';
import { isPublished, type Edition } from '../docs/edition.ts';
import { isUnlisted } from '../sidebars/items.ts';
import type { Menu } from '../sidebars/navigation.ts';
import type { Entry } from '../sidebars/resolve.ts';

const docSlugs = ({ doc, children = [] }: Entry): string[] => [
  ...(doc ? [doc.slug] : []),
  ...children.flatMap(docSlugs),
];

/**
 * A reader who shortens a URL to `/docs/guides/` gets that section's page: the outermost category that holds nothing
 * from elsewhere, or else the section's first page.
 */
export function sectionRedirects(edition: Edition, menus: Menu[]): Redirect[] {
  const targets = new Map<string, string>();
  for (const { trail } of menus.flatMap((menu) => menu.places)) {
    const entry = trail.at(-1)!;
    if (isUnlisted(entry)) continue;
    const { slug } = (entry.doc ?? entry.listing)!;
    for (let end = slug.indexOf('/', 1); end > 0; end = slug.indexOf('/', end + 1)) {
      const section = slug.slice(0, end + 1);
      if (targets.has(section)) continue;
      const isOwn = (above: Entry) =>
        above.href && !isUnlisted(above) && docSlugs(above).every((inner) => inner.startsWith(section));
      targets.set(section, (trail.find(isOwn) ?? entry).href!);
    }
  }
  return [...targets]
    .map(([section, to]) => ({ from: edition.href(section), to }))
    .filter(({ from, to }) => from !== to);
}

/** Leads from an original's slug to its translation's, and from a listing's earlier URL to its present one. */
export function movedPages(edition: Edition, menus: Menu[]): Redirect[] {
  const docs = edition.docs.filter((doc) => isPublished(edition, doc));
  const listings = menus.flatMap((menu) => menu.places).flatMap(({ trail }) => trail.at(-1)?.listing ?? []);
  return [...docs, ...listings].flatMap(({ slug, otherSlug = slug }) =>
    otherSlug === slug ? [] : [{ from: edition.href(otherSlug), to: edition.href(slug) }],
  );
}
