import { REFRESH_EVENT } from '../shared/page-data.ts';
import type { Runtime } from './context.ts';
import { isKnownEntry } from './history-entry.ts';
import { followLinks } from './links.ts';
import type { LoadedPage, PageLoader } from './page-loader.ts';
import type { PageMemory } from './page-memory.ts';
import type { Visit } from './page-state.ts';
import { startPrefetching } from './prefetch.ts';

export interface View extends Pick<Runtime, 'location' | 'navigation'> {
  page: LoadedPage['page'];
  code?: LoadedPage['code'];
  visit: Visit;
}

type Move = 'push' | 'replace' | 'pop' | 'refresh';

const currentLocation = ({ pathname, search, hash } = location): Runtime['location'] => ({ pathname, search, hash });

/** A browser also calls itself offline where a server on the same machine would answer. */
async function isOutOfReach(url: URL): Promise<boolean> {
  if (navigator.onLine || url.origin !== location.origin) return false;
  const response = await fetch(url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return !response;
}

/** `show` must have changed the DOM by the time it returns. */
export function startRouter(
  loader: PageLoader,
  memory: PageMemory,
  first: View,
  show: (view: View) => void,
): Runtime['navigate'] {
  // The dev server compiles what is fetched, and may bundle again for it.
  const watchLinks = MAPDOCS_DEV ? () => {} : startPrefetching(loader);
  let view = first;
  let latest = 0;

  function update(change: Partial<View>): void {
    view = { ...view, ...change };
    show(view);
  }

  const restingStatus = (): View['navigation'] => (view.code ? { status: 'idle' } : first.navigation);

  /** Hands the URL to the browser, unless that would only put its error page in place of ours. */
  async function leave(url: URL, move: Move): Promise<void> {
    if (await isOutOfReach(url)) {
      const error = new Error('You are offline.');
      update({ navigation: { status: 'failed', error, offline: true, retry: () => void go(url, move) } });
    } else if (move === 'push') location.assign(url);
    else if (move === 'replace') location.replace(url);
    else location.reload();
  }

  function changeEntry(url: URL, move: Move, isSamePage: boolean): void {
    // A link within the page arrives as a `pop` too. The page was noted at the click, before the browser scrolled.
    if (move !== 'pop' || isKnownEntry()) memory.note();
    if (move === 'push' && url.href !== location.href) history.pushState(null, '', url);
    else history.replaceState(move === 'replace' && !isSamePage ? null : history.state, '', url);
    memory.enter(isSamePage);
  }

  function arrive(url: URL, move: Move, next?: LoadedPage, mustScroll = false): void {
    const from = view.location;
    const isSamePage = url.pathname === from.pathname;
    changeEntry(url, move, isSamePage);
    update({
      ...next,
      visit: memory.visit(),
      location: currentLocation(),
      navigation: next ? { status: 'idle' } : restingStatus(),
    });
    if (next) watchLinks();

    if (move === 'refresh') return;
    if (move === 'pop' && memory.restore()) return;
    const onlyQueryChanged = isSamePage && url.hash === from.hash && url.search !== from.search;
    if (move === 'pop' && isSamePage) requestAnimationFrame(memory.holdHash);
    else if (mustScroll || !onlyQueryChanged) memory.showHash();
  }

  async function go(url: URL, move: Move, mustScroll = false): Promise<void> {
    const attempt = ++latest;
    if (url.pathname === view.location.pathname && url.origin === location.origin && move !== 'refresh') {
      return arrive(url, move, undefined, mustScroll);
    }
    if (!loader.handles(url)) return leave(url, move);

    // A prefetched page is there before this fires, which spares it a render.
    const timer = setTimeout(() => attempt === latest && update({ navigation: { status: 'loading' } }));
    const next = await loader.load(url.pathname).catch((error: unknown) => {
      console.warn(`Could not load ${url.pathname}, so the browser loads it afresh if it is online.`, error);
    });
    clearTimeout(timer);
    if (attempt !== latest) return undefined;
    if (!next) return leave(url, move);
    if ('redirect' in next) {
      const target = new URL(next.redirect, url);
      target.search ||= url.search;
      target.hash ||= url.hash;
      return go(target, move === 'push' ? move : 'replace', mustScroll);
    }
    url.pathname = next.page.path;
    return arrive(url, move, next, mustScroll);
  }

  const navigate: Runtime['navigate'] = (href, { replace, scroll } = {}) =>
    // Later, since a component may ask for this in an effect, where React cannot render.
    queueMicrotask(() => void go(new URL(href, location.href), replace ? 'replace' : 'push', scroll));

  followLinks(loader, navigate, memory.note);
  addEventListener('popstate', () => void go(new URL(location.href), 'pop'));
  // A page that was left while loading comes back from the browser's cache with its progress bar running.
  addEventListener('pageshow', (event) => event.persisted && update({ navigation: restingStatus() }));
  if (MAPDOCS_DEV) {
    addEventListener(REFRESH_EVENT, () => {
      loader.clear();
      void go(new URL(location.href), 'refresh');
    });
  }

  watchLinks();
  view = { ...view, location: currentLocation() };
  queueMicrotask(() => {
    if (location.href !== location.origin + first.location.pathname) update({});
    memory.resume();
  });
  return navigate;
}
