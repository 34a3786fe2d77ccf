import { pageLink } from './links.ts';
import type { PageLoader } from './page-loader.ts';

/**
 * A sidebar shows dozens of links at once. Each time the reader stops scrolling, pages are fetched until they add up to
 * this many characters, which is about 6 kB on the wire.
 */
const SIZE_PER_PAUSE = 24_000;
const PAUSE_MS = 200;

function isAllowed(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return !connection?.saveData && !connection?.effectiveType?.includes('2g');
}

function distanceFromCentre(link: Element): number {
  const { x, y, width, height } = link.getBoundingClientRect();
  return Math.hypot(x + (width - innerWidth) / 2, y + (height - innerHeight) / 2);
}

// A failure is reported if the reader follows the link.
const ignore = (): void => {};

/** Returns a function that starts watching the links of a newly shown page. */
export function startPrefetching(loader: PageLoader): () => void {
  for (const type of ['mouseover', 'touchstart', 'focusin']) {
    const listener = ({ target }: Event) => {
      const link = pageLink(target, loader);
      if (link && link.pathname !== location.pathname && isAllowed()) loader.load(link.pathname).catch(ignore);
    };
    addEventListener(type, listener, { passive: true });
  }

  const visible = new Set<HTMLAnchorElement>();
  let timer: number | undefined;

  async function fetchVisible(): Promise<void> {
    const wanted = [...visible].filter(({ pathname }) => pathname !== location.pathname);
    wanted.sort((a, b) => distanceFromCentre(a) - distanceFromCentre(b));
    let size = 0;
    for (const { pathname } of wanted) {
      if (size >= SIZE_PER_PAUSE || !isAllowed()) return;
      if (!loader.isRequested(pathname)) size += JSON.stringify(await loader.fetch(pathname)).length;
    }
  }

  const whenIdle = (run: () => void) => (window.requestIdleCallback ?? setTimeout)(run);
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) visible.add(target as HTMLAnchorElement);
      else visible.delete(target as HTMLAnchorElement);
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => whenIdle(() => void fetchVisible().catch(ignore)), PAUSE_MS);
  });

  return () =>
    whenIdle(() => {
      observer.disconnect();
      visible.clear();
      for (const link of document.links) if (pageLink(link, loader)) observer.observe(link);
    });
}
