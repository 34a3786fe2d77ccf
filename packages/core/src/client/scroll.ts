import { decode } from '../shared/paths.ts';

const KEY_LENGTH = 6;
const KEPT_POSITIONS = 100;
const STORAGE_KEY = 'mapdocs.scroll.v1';

export const newHistoryState = (): { key: string } => ({
  key: Math.floor(Math.random() * 36 ** KEY_LENGTH)
    .toString(36)
    .padStart(KEY_LENGTH, '0'),
});

export function scrollToHash(hash: string): void {
  const id = decode(hash.slice(1));
  const target = id && (document.getElementById(id) ?? document.getElementsByName(id)[0]);
  if (!target) return scrollTo({ top: 0, left: 0, behavior: 'instant' });
  for (let parent = target.parentElement; parent; parent = parent.parentElement) {
    if (parent instanceof HTMLDetailsElement) parent.open = true;
  }
  target.scrollIntoView({ behavior: 'instant' });
}

/** Returns a function to call when a history entry is on screen. It gives the position at which that entry was left. */
export function trackScroll(): () => number | undefined {
  let positions = new Map<string, number>();
  let shownKey = '';
  try {
    positions = new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as [string, number][]);
  } catch {
    // Without storage, positions last as long as the document.
  }

  addEventListener('scroll', () => positions.set(shownKey, scrollY), { passive: true });
  addEventListener('pagehide', () => {
    // The browser restores a reloaded page before any script could.
    history.scrollRestoration = 'auto';
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...positions].slice(-KEPT_POSITIONS)));
    } catch {
      // As above.
    }
  });

  return () => {
    history.scrollRestoration = 'manual';
    const state = history.state as { key?: string } | null;
    if (!state?.key) history.replaceState({ ...state, ...newHistoryState() }, '');
    shownKey = (history.state as { key: string }).key;
    const left = positions.get(shownKey);
    // Noted a frame later, once the page has been scrolled: an entry that is never scrolled has a position too.
    requestAnimationFrame(() => positions.set(shownKey, scrollY));
    return left;
  };
}
