// These hooks need only the current page, so they do not load the list of all docs.
import { usePage } from '@mapdocs/core/client';
import type { DocLayoutProps, SidebarItem } from '@mapdocs/plugin-docs';

type Props = Partial<DocLayoutProps> & { frontMatter?: object };

export function useDoc() {
  const { path, title, description, headings, props } = usePage();
  const { id, version, frontMatter = {}, editUrl, tags = [], lastUpdatedAt, lastUpdatedBy } = props as Props;
  if (id === undefined) throw new Error('useDoc was called outside a doc.');
  const metadata = {
    id,
    title,
    description,
    permalink: path,
    version: version?.name,
    frontMatter,
    editUrl,
    tags: tags.map(({ label, href }) => ({ label, permalink: href })),
    lastUpdatedAt: lastUpdatedAt && Date.parse(lastUpdatedAt),
    lastUpdatedBy,
  };
  const toc = headings.map((heading) => ({
    id: heading.id,
    level: heading.level,
    value: heading.html ?? heading.text,
  }));
  return { metadata, frontMatter, toc, contentTitle: title, assets: {} };
}

export function useDocsSidebar(): { name: string; items: SidebarItem[] } | null {
  const { sidebar } = usePage().props as Props;
  return sidebar ? { name: sidebar.id, items: sidebar.items } : null;
}

/** The category that the page stands for, or else the innermost one that holds it. */
function categoryOf(items: SidebarItem[], path: string): SidebarItem | undefined {
  for (const item of items.filter((item) => item.type === 'category')) {
    const inner = categoryOf(item.items, path);
    const holdsPage = [item, ...item.items].some((entry) => 'href' in entry && entry.href === path);
    if (inner || holdsPage) return inner ?? item;
  }
  return undefined;
}

export function useCurrentSidebarCategory() {
  const { path, props } = usePage();
  const { sidebar, cards } = props as Props;
  const category = categoryOf(sidebar?.items ?? [], path) ?? { type: 'category', items: sidebar?.items ?? [] };
  // Cards have descriptions, and they are complete even where a large sidebar is not.
  return cards ? { ...category, items: cards.map((card) => ({ type: 'link', ...card })) } : category;
}
