import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTheme } from '../provider/context.ts';
import { useAfterPaint } from '../shared/useAfterPaint.ts';
import { LoadingState } from '../status/LoadingState.tsx';
import { sidebarItems, type SidebarItem } from './sidebar-items.tsx';

export interface SidebarProps {
  /** Links, categories and pieces of HTML. */
  items: SidebarItem[];
  /** A JSON file with all the items, of which `items` is a part. It is fetched when the reader turns to the sidebar. */
  url?: string;
}

const fetched = new Map<string, Promise<SidebarItem[]>>();

function fetchItems(url: string): Promise<SidebarItem[]> {
  if (!fetched.has(url)) {
    const request = fetch(url).then(async (response) => {
      if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
      return (await response.json()) as SidebarItem[];
    });
    request.catch(() => fetched.delete(url));
    fetched.set(url, request);
  }
  return fetched.get(url)!;
}

function openCurrent(nav: HTMLElement): void {
  const link = nav.querySelector('[aria-current]');
  if (!link) return;
  link.parentElement?.querySelector('details')?.setAttribute('open', '');
  for (
    let group = link.closest('details');
    group && nav.contains(group);
    group = group.parentElement!.closest('details')
  ) {
    group.open = true;
  }
}

function scrollToCurrent(nav: HTMLElement): void {
  const link = nav.querySelector('[aria-current]');
  if (!link) return;
  // Not `scrollIntoView`, which would move the page too.
  const view = nav.getBoundingClientRect();
  const { top, bottom } = link.getBoundingClientRect();
  if (top < view.top || bottom > Math.min(view.bottom, innerHeight)) nav.scrollTop += top - view.top - view.height / 2;
}

/**
 * The tree of a site's pages. It marks the link to the provider's location, and opens the categories around it.
 */
export function Sidebar({ items: nextItems, url }: SidebarProps): ReactNode {
  const nextTheme = useTheme();
  const next = useMemo(() => ({ items: nextItems, theme: nextTheme }), [nextItems, nextTheme]);
  // A large sidebar changes many rows from page to page, and the page's text should not wait for that.
  const { items, theme } = useAfterPaint(url ? next : undefined) ?? next;
  const { pathname } = theme.location;
  const nav = useRef<HTMLElement>(null);
  const [firstPath] = useState(pathname);
  const [whole, setWhole] = useState<{ url: string; items?: SidebarItem[]; error?: Error }>();
  const { items: shown = items, error } = (whole?.url === url && whole) || {};
  /** A row under the reader's pointer, and its place on screen just before the rest arrived. */
  const anchor = useRef<{ row: Element; top: number }>(null);

  function load(): void {
    if (!url || shown !== items) return;
    fetchItems(url).then(
      (all) => {
        const row =
          nav.current?.querySelector('a:hover, summary:hover') ?? nav.current?.querySelector('a:focus, [aria-current]');
        anchor.current = row ? { row, top: row.getBoundingClientRect().top } : null;
        setWhole({ url, items: all });
      },
      (reason: Error) => setWhole({ url, error: reason }),
    );
  }

  useLayoutEffect(() => {
    const { row, top = 0 } = anchor.current ?? {};
    if (row?.isConnected) nav.current!.scrollTop += row.getBoundingClientRect().top - top;
    anchor.current = null;
  }, [shown]);

  useLayoutEffect(() => openCurrent(nav.current!), [pathname]);

  // A frame later: by then a dialog around it is open, and the browser has laid the page out anyway.
  useEffect(() => {
    const frame = requestAnimationFrame(() => scrollToCurrent(nav.current!));
    return () => cancelAnimationFrame(frame);
  }, [pathname]);

  // Opening the mobile menu is turning to the sidebar, and so is a pointer that was there before hydration.
  useEffect(() => {
    if (!error && nav.current!.matches('dialog *, :hover')) load();
  });

  const rows = useMemo(() => sidebarItems(shown, theme, firstPath), [shown, theme, firstPath]);
  const onReach = url && !error ? load : undefined;
  return (
    <nav
      ref={nav}
      className="md-sidebar"
      data-md-frame=""
      aria-label={theme.labels.sidebar}
      onPointerEnter={onReach}
      onFocus={onReach}
    >
      {rows}
      {error && <LoadingState error={error} onRetry={load} />}
    </nav>
  );
}
