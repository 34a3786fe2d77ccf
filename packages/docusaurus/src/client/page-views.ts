type UrlParts = Pick<Location, 'pathname' | 'search' | 'hash'>;

const pathOf = ({ pathname, search, hash }: UrlParts): string => pathname + search + hash;

/** gtag counts the first page by itself. The dev server does not load it. */
export function onRouteDidUpdate({
  location,
  previousLocation,
}: {
  location: UrlParts;
  previousLocation?: UrlParts;
}): void {
  const { gtag } = window as { gtag?(...command: unknown[]): void };
  if (!gtag || !previousLocation || pathOf(location) === pathOf(previousLocation)) return;
  gtag('set', 'page_path', pathOf(location));
  gtag('event', 'page_view');
}
