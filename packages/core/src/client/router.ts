import { REFRESH_EVENT } from '../shared/page-data.ts';
import type { Runtime } from './context.ts';
import { followLinks } from './links.ts';
import type { LoadedPage, PageLoader } from './page-loader.ts';
import { startPrefetching } from './prefetch.ts';
import { newHistoryState, scrollToHash, trackScroll } from './scroll.ts';

/** Set by the bundler. */
declare const MAPDOCS_DEV: boolean;

export type View = Partial<LoadedPage> & Pick<LoadedPage, 'page'> & Pick<Runtime, 'location' | 'navigation'>;

type Move = 'push' | 'replace' | 'pop' | 'refresh';

const currentLocation = ({ pathname, search, hash } = location): Runtime['location'] => ({ pathname, search, hash });

/** `show` must have changed the DOM by the time it returns. */
export function startRouter(loader: PageLoader, first: View, show: (view: View) => void): Runtime['navigate'] {
  const enterEntry = trackScroll();
  // The dev server compiles what is fetched, and may bundle again for it.
  const watchLinks = MAPDOCS_DEV ? () => {} : startPrefetching(loader);
  let view = first;
  let latest = 0;

  const update = (change: Partial<View>): void => show((view = { ...view, ...change }));

  function leave(url: URL, move: Move): void {
    if (move === 'push') location.assign(url);
    else if (move === 'replace') location.replace(url);
    else location.reload();
  }

  function arrive(url: URL, move: Move, next?: LoadedPage): void {
    const from = view.location;
    if (move === 'push' && url.href !== location.href) history.pushState(newHistoryState(), '', url);
    else history.replaceState(history.state, '', url);
    const left = enterEntry();
    update({
      ...next,
      location: currentLocation(),
      navigation: next || view.code ? { status: 'idle' } : first.navigation,
    });
    if (next) watchLinks();

    const onlyQueryChanged = url.pathname === from.pathname && url.hash === from.hash && url.search !== from.search;
    if (move === 'refresh' || onlyQueryChanged) return;
    if (move === 'pop' && left !== undefined) scrollTo({ top: left, behavior: 'instant' });
    // A link within the page arrives as a `pop` too, and the browser scrolls for it.
    else if (move !== 'pop' || next) scrollToHash(url.hash);
  }

  async function go(url: URL, move: Move): Promise<void> {
    const attempt = ++latest;
    if (url.pathname === view.location.pathname && url.origin === location.origin && move !== 'refresh') {
      return arrive(url, move);
    }
    if (!loader.handles(url)) return leave(url, move);

    // A prefetched page is there before this fires, which spares it a render.
    const timer = setTimeout(() => attempt === latest && update({ navigation: { status: 'loading' } }));
    const next = await loader.load(url.pathname).catch((error: unknown) => {
      console.warn(`Could not load ${url.pathname}, so the browser loads it afresh.`, error);
    });
    clearTimeout(timer);
    if (attempt !== latest) return undefined;
    if (!next) return leave(url, move);
    if ('redirect' in next) {
      const target = new URL(next.redirect, url);
      target.search ||= url.search;
      target.hash ||= url.hash;
      return go(target, move === 'push' ? move : 'replace');
    }
    url.pathname = next.page.path;
    return arrive(url, move, next);
  }

  const navigate: Runtime['navigate'] = (href, options) =>
    // Later, since a component may ask for this in an effect, where React cannot render.
    queueMicrotask(() => void go(new URL(href, location.href), options?.replace ? 'replace' : 'push'));

  followLinks(loader, navigate);
  addEventListener('popstate', () => void go(new URL(location.href), 'pop'));
  // A page that was left while loading comes back from the browser's cache with its progress bar running.
  addEventListener('pageshow', (event) => event.persisted && arrive(new URL(location.href), 'refresh'));
  if (MAPDOCS_DEV) {
    addEventListener(REFRESH_EVENT, () => {
      loader.clear();
      void go(new URL(location.href), 'refresh');
    });
  }

  enterEntry();
  watchLinks();
  view = { ...view, location: currentLocation() };
  if (location.href !== location.origin + first.location.pathname) queueMicrotask(() => update({}));
  return navigate;
}
