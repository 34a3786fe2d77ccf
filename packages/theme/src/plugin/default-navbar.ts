import type { Site } from '@mapdocs/core';
import type { DocsVersion } from '@mapdocs/plugin-docs';
import { navbarItem, type NavbarItemOptions } from './navbar-options.ts';

/** The items of a navbar for which none are configured. Without them, no link leads to another version or locale. */
export function defaultItems(site: Site, docs: Record<string, DocsVersion[]>): NavbarItemOptions[] {
  const versionMenus = Object.entries(docs)
    .filter(([, versions]) => versions.length > 1)
    .map(([docsPluginId]) => ({ type: 'docsVersionDropdown', docsPluginId }));
  const localeMenus = site.locales.length > 1 ? [{ type: 'localeDropdown' }] : [];
  return [...versionMenus, ...localeMenus].map((item) => navbarItem.parse({ ...item, position: 'right' }));
}
