import type { Redirect } from '@mapdocs/core';
import type { DocFile } from '../docs/doc.ts';
import type { LoadedVersion } from '../docs/load-version.ts';
import { isUnlisted, listedHref } from '../sidebars/items.ts';
import type { SidebarPage } from '../sidebars/navigation.ts';
import type { Entry } from '../sidebars/resolve.ts';

/** The sections around `/a/b/c` are `/a/` and `/a/b/`. */
function sectionsAround(slug: string): string[] {
  const slashes = [...slug.matchAll(/(?!^)\//g)];
  return slashes.map(({ index }) => slug.slice(0, index + 1));
}

const liesWithin = (section: string, { doc, children = [] }: Entry): boolean =>
  (!doc || doc.slug.startsWith(section)) && children.every((child) => liesWithin(section, child));

/**
 * A reader who shortens a URL to `/docs/guides/` gets that section's page: the outermost category that holds nothing
 * from elsewhere, or else the section's first page.
 */
export function sectionRedirects({ href }: LoadedVersion, pages: SidebarPage[]): Redirect[] {
  const targets = new Map<string, string>();
  for (const { entry, trail, slug } of pages) {
    if (isUnlisted(entry)) continue;
    for (const section of sectionsAround(slug)) {
      if (targets.has(section)) continue;
      const category = trail.find((above) => listedHref(above) && liesWithin(section, above));
      targets.set(section, category?.href ?? href(slug));
    }
  }
  return [...targets].map(([section, to]) => ({ from: href(section), to })).filter(({ from, to }) => from !== to);
}

/** Leads from an original's slug to its translation's, and from a listing's former URLs to its present one. */
export function movedPages(
  { href }: LoadedVersion,
  docs: DocFile[],
  listings: { slug: string; formerSlugs: string[] }[],
): Redirect[] {
  const moves = [
    ...docs.map(({ slug, originalSlug = slug }) => ({ from: originalSlug, to: slug })),
    ...listings.flatMap(({ slug, formerSlugs }) => formerSlugs.map((from) => ({ from, to: slug }))),
  ];
  return moves.filter(({ from, to }) => from !== to).map(({ from, to }) => ({ from: href(from), to: href(to) }));
}
