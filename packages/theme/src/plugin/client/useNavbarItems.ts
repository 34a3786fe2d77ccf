import { usePage, useSite } from '@mapdocs/core/client';
import type { Sidebar } from '@mapdocs/plugin-docs';
import type { NavbarItemConfig, NavbarLink } from '../../frame/navbar-types.ts';
import { useTheme } from '../../provider/context.ts';
import { resultsUrl } from '../../search/urls.ts';
import { isSamePath } from '../../shared/paths.ts';
import type { ClientItem, Version } from '../client-options.ts';
import { useVersions } from './versions.ts';

type Item<Type> = Extract<ClientItem, { type: Type }>;

/** Finishes the items that depend on the current page, its version and the reader's preferred one. */
export function useNavbarItems(items: ClientItem[]): NavbarItemConfig[] {
  const site = useSite();
  const page = usePage();
  const versions = useVersions();
  const { labels, location } = useTheme();

  function docsLink({ instance, targets, label, position, className }: Item<'docs'>): NavbarLink {
    const { name } = versions.candidates(instance).find((version) => targets[version.name])!;
    const target = targets[name]!;
    const sidebar = versions.page?.instance === instance ? (page.props.sidebar as Sidebar | undefined) : undefined;
    const active = isSamePath(target.href, page.path) || (sidebar !== undefined && sidebar.id === target.sidebar);
    return { position, className, label: label ?? target.label, href: target.href, active };
  }

  /** The same search in another version. */
  function resultsIn({ versionPath }: Version): string {
    const parameters = new URLSearchParams(location.search);
    const paths = { pagePath: page.path, baseUrl: site.href('/'), versionPath };
    return resultsUrl(paths, parameters.get('q') ?? '', parameters.get('ctx') ?? '');
  }

  function versionMenu({
    instance,
    label,
    unmarked,
    before,
    after,
    position,
    className,
  }: Item<'versions'>): NavbarItemConfig {
    const shown = versions.candidates(instance)[0]!;
    const links = versions.all[instance]!.map((version) => ({
      label: version.label,
      href: versions.searched
        ? resultsIn(version)
        : versions.hrefIn(instance, version) + location.search + location.hash,
      active: !unmarked && version === shown,
      onClick: () => versions.prefer(instance, version.name),
    }));
    const all = [...before.map(resolveItem), ...links, ...after.map(resolveItem)];
    const common = { position, className, label: label ?? shown.label };
    if (all.length === 1) return { ...common, href: shown.href, active: false };
    return { ...common, type: 'dropdown', purpose: labels.version, items: all };
  }

  function localeMenu({ query, before, after, position, className }: Item<'locales'>): NavbarItemConfig {
    const search = [location.search, query]
      .map((part) => part?.replace(/^\?/, ''))
      .filter(Boolean)
      .join('&');
    const links = site.locales.map(({ name, label, htmlLang }) => ({
      label,
      lang: htmlLang,
      href: (page.alternates[name] ?? site.baseUrl) + (search && `?${search}`) + location.hash,
      active: name === site.locale,
    }));
    const { label } = links.find(({ active }) => active)!;
    const all = [...before.map(resolveItem), ...links, ...after.map(resolveItem)];
    return { type: 'dropdown', position, className, label, icon: 'language', purpose: labels.language, items: all };
  }

  function resolveItem(item: ClientItem): NavbarItemConfig {
    switch (item.type) {
      case 'docs':
        return docsLink(item);
      case 'versions':
        return versionMenu(item);
      case 'locales':
        return localeMenu(item);
      case 'dropdown':
        return { ...item, items: item.items.map(resolveItem) };
      case undefined:
        return item.activePattern ? { ...item, active: new RegExp(item.activePattern, 'i').test(page.path) } : item;
      default:
        return item;
    }
  }

  return items.map(resolveItem);
}
