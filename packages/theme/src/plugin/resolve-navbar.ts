import { nearest, type ClientOptionsContext } from '@mapdocs/core';
import type { DocsVersion } from '@mapdocs/plugin-docs';
import { itemFailed, unknownType } from '../frame/navbar-errors.ts';
import type { CustomNavbarItem } from '../frame/navbar-types.ts';
import type { ClientItem, DocsTarget } from './client-options.ts';
import { destinationUrl, siteUrl } from './links.ts';
import { TYPES, type NavbarItemOptions } from './navbar-options.ts';
import type { Translations } from './translations.ts';

type Item<Type> = Extract<NavbarItemOptions, { type?: Type }>;

export interface NavbarContext extends ClientOptionsContext {
  /** The keys are the ids of docs instances. */
  docs: Record<string, DocsVersion[]>;
  text: Translations['text'];
  customTypes: string[];
}

class ItemError extends Error {
  constructor(
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

const MAX_LISTED = 12;

function suggest(name: string, known: string[]): string {
  const match = nearest(name, known);
  if (match) return `Did you mean "${match}"?`;
  if (known.length === 0) return 'Remove the item.';
  const ending = known.length > MAX_LISTED ? ', …' : '.';
  return `Use one of: ${known.slice(0, MAX_LISTED).join(', ')}${ending}`;
}

function versionsOf({ docs }: NavbarContext, instance: string): DocsVersion[] {
  const versions = docs[instance];
  if (!versions?.length)
    throw new ItemError(`There is no docs plugin with the id "${instance}".`, suggest(instance, Object.keys(docs)));
  return versions;
}

function targetsOf(
  versions: DocsVersion[],
  find: (version: DocsVersion) => DocsTarget | undefined,
): Record<string, DocsTarget> {
  const entries = versions.map((version) => [version.name, find(version)] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, DocsTarget] => Boolean(entry[1])));
}

function docTargets(versions: DocsVersion[], { docId, label }: Item<'doc'>): Record<string, DocsTarget> {
  const targets = targetsOf(versions, ({ docs, listings }) => {
    const doc = [...docs, ...listings].find(({ id }) => id === docId);
    return doc && { href: doc.path, label: label ? undefined : doc.title, sidebar: doc.sidebar };
  });
  if (Object.keys(targets).length > 0) return targets;
  const ids = versions.flatMap(({ docs, listings }) => [...docs, ...listings].map(({ id }) => id));
  throw new ItemError(`No version has a doc with the id "${docId}".`, suggest(docId, ids));
}

function sidebarTargets(versions: DocsVersion[], { sidebarId, label }: Item<'docSidebar'>): Record<string, DocsTarget> {
  const targets = targetsOf(versions, ({ sidebars }) => {
    const link = Object.hasOwn(sidebars, sidebarId) ? sidebars[sidebarId] : undefined;
    return link ? { href: link.href, label: label ? undefined : link.label, sidebar: sidebarId } : undefined;
  });
  if (Object.keys(targets).length > 0) return targets;
  const ids = [...new Set(versions.flatMap(({ sidebars }) => Object.keys(sidebars)))];
  if (!ids.includes(sidebarId))
    throw new ItemError(`No version has a sidebar with the id "${sidebarId}".`, suggest(sidebarId, ids));
  throw new ItemError(
    `Sidebar with ID "${sidebarId}" doesn't have anything to be linked to.`,
    'Add a doc to the sidebar, or remove the item.',
  );
}

export const mainDocPath = ({ docs, mainDocId, path }: DocsVersion): string =>
  docs.find(({ id }) => id === mainDocId)?.path ?? path;

const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

function activePattern(context: NavbarContext, item: Item<'default'>, href: string): string | undefined {
  const start = (path: string): string => `^${escapeRegExp(path.replace(/\/$/, ''))}`;
  if (item.activeBaseRegex) return item.activeBaseRegex;
  if (item.activeBasePath) return `${start(siteUrl(context, item.activeBasePath))}(/|$)`;
  return item.exact || href === siteUrl(context, '/') ? `${start(href)}/?$` : undefined;
}

function resolveItem(context: NavbarContext, item: NavbarItemOptions): ClientItem {
  if (item.type === 'other') {
    const { type } = item.item;
    if (context.customTypes.includes(type)) return item.item as CustomNavbarItem;
    const register = `Name its file in the theme's options: components: { '${type}': './src/MyItem.tsx' }.`;
    throw new ItemError(
      unknownType(type),
      type.startsWith('custom-') ? register : suggest(type, [...TYPES, ...context.customTypes]),
    );
  }
  const positioned = { position: item.position, className: item.className };
  const label = 'label' in item ? context.text(item.label, `navbar.item.label.${item.label}`) : undefined;
  const extraItems = (dropdown: Item<'docsVersionDropdown' | 'localeDropdown'>) => ({
    before: resolveItems(context, dropdown.dropdownItemsBefore),
    after: resolveItems(context, dropdown.dropdownItemsAfter),
  });

  switch (item.type) {
    case 'search':
      return { type: 'search', ...positioned };
    case 'html':
      return { type: 'html', ...positioned, html: context.text(item.value) };
    case 'localeDropdown':
      return { type: 'locales', ...positioned, ...extraItems(item), query: item.queryString || undefined };
    case 'docsVersionDropdown':
      versionsOf(context, item.docsPluginId);
      return {
        type: 'versions',
        ...positioned,
        ...extraItems(item),
        label,
        instance: item.docsPluginId,
        unmarked: item.dropdownActiveClassDisabled,
      };
    case 'dropdown': {
      // The button only opens the list, so a destination of its own becomes the first entry.
      const own = (item.to ?? item.href) === undefined ? [] : [{ label, href: destinationUrl(context, item) }];
      return {
        type: 'dropdown',
        ...positioned,
        label: label!,
        icon: item.icon,
        items: [...own, ...resolveItems(context, item.items)],
      };
    }
    case 'doc':
    case 'docSidebar':
    case 'docsVersion': {
      const versions = versionsOf(context, item.docsPluginId);
      const docs = { type: 'docs', ...positioned, label, instance: item.docsPluginId } as const;
      if (item.type === 'doc') return { ...docs, targets: docTargets(versions, item) };
      if (item.type === 'docSidebar') return { ...docs, targets: sidebarTargets(versions, item) };
      const fixed = item.to && siteUrl(context, item.to);
      return {
        ...docs,
        targets: targetsOf(versions, (version) => ({ href: fixed || mainDocPath(version), label: version.label })),
      };
    }
    default: {
      const href = destinationUrl(context, item);
      const { icon, target, rel } = item;
      const ariaLabel = context.text(item['aria-label'] ?? (label ? undefined : item.title));
      const html = context.text(item.html);
      return {
        ...positioned,
        label,
        href,
        html,
        icon,
        ariaLabel,
        target,
        rel,
        activePattern: activePattern(context, item, href),
      };
    }
  }
}

const isLeftOut = (context: NavbarContext, item: NavbarItemOptions): boolean =>
  'optional' in item && item.optional === true && !context.hasPage(destinationUrl(context, item));

/** An item that could not render is reported here, once, and not by every page. */
export function resolveItems(context: NavbarContext, items: NavbarItemOptions[]): ClientItem[] {
  return items.flatMap((item) => {
    if (isLeftOut(context, item)) return [];
    try {
      return [resolveItem(context, item)];
    } catch (error) {
      if (!(error instanceof ItemError)) throw error;
      const message = `${itemFailed(item.type === 'other' ? item.item : item)}. ${error.message}`;
      context.report({ severity: 'error', message, remedy: error.remedy });
      return [];
    }
  });
}
