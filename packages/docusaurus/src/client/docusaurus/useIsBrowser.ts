import { useSyncExternalStore } from 'react';

const subscribe = () => () => {};

/** False at prerender and during hydration. */
export default function useIsBrowser(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
