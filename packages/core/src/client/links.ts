import type { PageLoader } from './page-loader.ts';

/** The link around `target`, if it leads to a page that the router can show in this tab. */
export function pageLink(target: EventTarget | null, loader: PageLoader): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest('a[href]:not([download])');
  if (!(link instanceof HTMLAnchorElement)) return undefined;
  return /^(_self)?$/.test(link.target) && loader.handles(link) ? link : undefined;
}

export function followLinks(loader: PageLoader, navigate: (href: string) => void): void {
  // On the window, so that every other listener can cancel the click first.
  addEventListener('click', (event) => {
    const link = pageLink(event.target, loader);
    const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    // The browser's own jump within a page also moves the focus and sets `:target`.
    if (link.href.includes('#') && link.pathname === location.pathname && link.search === location.search) return;
    event.preventDefault();
    navigate(link.href);
  });
}
