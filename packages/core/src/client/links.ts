import type { PageLoader } from './page-loader.ts';

/** The link around `target`, if it opens in this tab. */
function linkAround(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest('a[href]:not([download])');
  return link instanceof HTMLAnchorElement && /^(_self)?$/.test(link.target) ? link : undefined;
}

/** The link around `target`, if it leads to a page that the router can show in this tab. */
export function pageLink(target: EventTarget | null, loader: PageLoader): HTMLAnchorElement | undefined {
  const link = linkAround(target);
  return link && loader.handles(link) ? link : undefined;
}

/** `beforeJump` is called for a link within the page, which the browser follows itself. */
export function followLinks(loader: PageLoader, navigate: (href: string) => void, beforeJump: () => void): void {
  // On the window, so that every other listener can cancel the click first.
  addEventListener('click', (event) => {
    const link = linkAround(event.target);
    const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.origin !== location.origin) return;
    // The browser's own jump within a page also moves the focus and sets `:target`.
    if (link.href.includes('#') && link.pathname === location.pathname && link.search === location.search) {
      return beforeJump();
    }
    // Offline, the router also takes links to files and other locales, so that the page stays if they fail.
    if (navigator.onLine && !loader.handles(link)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
