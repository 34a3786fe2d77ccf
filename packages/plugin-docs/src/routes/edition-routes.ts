import type { OutputFile, Redirect, Route } from '@mapdocs/core';
import { isNamedIndex, type DocFile } from '../docs/doc.ts';
import { editUrlOf } from '../docs/edit-url.ts';
import { isPublished, langOf, type Edition } from '../docs/edition.ts';
import type { Commit } from '../docs/last-commits.ts';
import { collectTags, type Tag } from '../docs/tags.ts';
import { firstLink, toCards } from '../sidebars/items.ts';
import { categoriesAbove, createNavigation, frameAt, type Place } from '../sidebars/navigation.ts';
import { realFileOf, relativeTo } from '../source/files.ts';
import type { DocLayoutProps, DocsVersion, ListingLayoutProps, PageVersion } from '../types/layouts.ts';
import { article } from './article.ts';
import { movedPages, sectionRedirects } from './section-redirects.ts';

export interface SharedByVersions {
  commits: Map<string, Commit>;
  /** Notes a page's path in this version, and gives the record of its paths in all of them, which is still growing. */
  counterparts(key: string, path: string): Record<string, string>;
}

export interface EditionContent {
  routes: Route[];
  redirects: Redirect[];
  files: OutputFile[];
  data: DocsVersion;
  /** The path of its main doc. */
  home?: string;
}

const isListed = (doc: DocFile): boolean => !doc.frontMatter.unlisted;
const byLabel = (a: { label: string }, b: { label: string }): number => a.label.localeCompare(b.label, 'en');

/** A date with no zone means the same wherever the site is built. */
function isoDate(given: string): string {
  const hasZone = /\d:\d\d(:[\d.]+)? ?([+-]\d|(?![ap]m)[a-z])/i.test(given);
  const inUtc = new Date(hasZone ? given : `${given.replace(/(?<=\d)T(?=\d)/, ' ')} UTC`);
  return (Number.isNaN(inUtc.getTime()) ? new Date(given) : inUtc).toISOString();
}

function lastUpdate({ frontMatter, source }: DocFile, commits: Map<string, Commit>): Partial<Commit> {
  const { date, author } = frontMatter.last_update ?? {};
  const file = realFileOf(source);
  const commit = file ? commits.get(file) : undefined;
  return { date: date ? isoDate(date) : commit?.date, author: author ?? commit?.author };
}

/** The first route at a path is the one that is built, and a folder's `index` goes before its `README`. */
function withShadowedLast(docs: DocFile[]): DocFile[] {
  const indexSlugs = new Set(docs.filter(isNamedIndex).map(({ slug }) => slug));
  const isShadowed = (doc: DocFile) => doc.isIndex && !isNamedIndex(doc) && indexSlugs.has(doc.slug);
  return [...docs.filter((doc) => !isShadowed(doc)), ...docs.filter(isShadowed)];
}

/** What `<DocCardList />` shows: the items of the page's own category, or else its neighbours. */
function cardsAt({ menu, trail }: Place) {
  const own = trail.at(-1);
  return toCards(own?.children ?? (trail.at(-2)?.children ?? menu.entries).filter((entry) => entry !== own));
}

export function editionContent(edition: Edition, shared: SharedByVersions): EditionContent {
  const { site, options, version, locale, labels, href } = edition;
  const { name, isLast, banner } = version;
  const label = labels.get('version.label') ?? version.label;
  const versionPath = isLast ? site.href('/', locale) : href('/').replace(/\/?$/, '/');
  const root = relativeTo(site.dir, version.folder);
  const context = options.versions[name]?.variables && { variables: version.variables };

  const { menus, files, placeOf } = createNavigation(edition);
  const docs = edition.docs.filter((doc) => isPublished(edition, doc));
  const tags = collectTags(edition, docs);
  const versionAt = (key: string, path: string): PageVersion => {
    return { instance: options.id, name, label, banner, counterparts: shared.counterparts(key, path) };
  };
  const trailAt = (place?: Place) => categoriesAbove(place).map((entry) => entry.label);

  function docRoute(doc: DocFile): Route {
    const place = placeOf(doc);
    const route = article(site, doc, href(doc.slug), locale, root);
    const { date: lastModified, author } = lastUpdate(doc, shared.commits);
    // Spreading into a new object takes ten times as long, and this runs for every page on every change.
    const props: DocLayoutProps = Object.assign(route.props, frameAt(edition, place, doc), {
      id: doc.id,
      version: versionAt(`doc ${doc.id}`, route.path),
      tags: tags.get(doc)?.map((tag) => ({ label: tag.label, href: href(tag.slug) })),
      editUrl: editUrlOf(edition, doc),
      lastUpdatedAt: options.showLastUpdateTime ? lastModified : undefined,
      lastUpdatedBy: options.showLastUpdateAuthor ? author : undefined,
      cards: place && /DocCardList|useCurrentSidebarCategory/.test(doc.source.text) ? cardsAt(place) : undefined,
    });
    const noIndex = route.noIndex || version.noIndex;
    route.source.context = context;
    return Object.assign(route, { layout: 'doc', versionPath, props, noIndex, lastModified, trail: trailAt(place) });
  }

  function listingRoute(
    slug: string,
    own: Pick<ListingLayoutProps, 'title' | 'description' | 'cards'>,
    place?: Place,
  ): Route {
    const path = href(slug);
    const props: ListingLayoutProps = {
      ...own,
      ...frameAt(edition, place),
      version: versionAt(`listing ${slug}`, path),
    };
    const { title, description } = own;
    const noIndex = version.noIndex || own.cards.length === 0 || undefined;
    return { path, locale, versionPath, layout: 'listing', props, title, description, noIndex, trail: trailAt(place) };
  }

  function categoryRoute(place: Place): Route[] {
    const { listing, children = [] } = place.trail.at(-1)!;
    if (!listing) return [];
    const { slug, title, description, keywords, image } = listing;
    return [{ ...listingRoute(slug, { title, description, cards: toCards(children) }, place), keywords, image }];
  }

  function tagRoutes(all: Tag[]): Route[] {
    if (all.length === 0) return [];
    const overview = all.flatMap(({ label, slug, description, docs }) => {
      const count = docs.filter(isListed).length;
      return count > 0 ? [{ label, href: href(slug), description, count }] : [];
    });
    const pages = all.map(({ label, slug, description, docs }) => {
      const cards = docs.filter(isListed).map((doc) => ({
        label: doc.title,
        lang: langOf(edition, doc),
        href: href(doc.slug),
        description: doc.description,
      }));
      return listingRoute(slug, { title: label, description, cards: cards.sort(byLabel) });
    });
    const title = labels.get('tags.title') ?? 'Tags';
    return [listingRoute(`/${options.tagsBasePath}`, { title, cards: overview.sort(byLabel) }), ...pages];
  }

  const places = menus.flatMap((menu) => menu.places);
  const inReadingOrder = [...new Set([...places.flatMap(({ trail }) => trail.at(-1)!.doc ?? []), ...docs])];
  const main = docs.find(({ slug }) => slug === '/') ?? inReadingOrder.find(isListed) ?? docs[0];
  const home = main && href(main.slug);
  return {
    routes: [
      ...withShadowedLast(inReadingOrder).map(docRoute),
      ...places.flatMap(categoryRoute),
      ...tagRoutes([...new Set([...tags.values()].flat())]),
    ],
    redirects: [
      ...(home ? [{ from: href('/'), to: home }] : []),
      ...sectionRedirects(edition, menus),
      ...movedPages(edition, menus),
    ],
    files,
    home,
    data: {
      name,
      label,
      isLast,
      path: href('/'),
      versionPath,
      mainDocId: main?.id ?? '',
      docs: docs.map((doc) => {
        const { id, slug, title, frontMatter } = doc;
        return { id, path: href(slug), title, sidebar: placeOf(doc)?.menu.id, unlisted: frontMatter.unlisted };
      }),
      listings: places.flatMap(({ menu, trail }) => {
        const { listing } = trail.at(-1)!;
        return listing ? [{ id: listing.slug, path: href(listing.slug), title: listing.title, sidebar: menu.id }] : [];
      }),
      sidebars: Object.fromEntries(menus.map(({ id, entries }) => [id, firstLink(entries) ?? null])),
    },
  };
}
