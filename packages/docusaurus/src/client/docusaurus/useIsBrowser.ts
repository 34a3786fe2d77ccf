import { useSyncExternalStore } from 'react';

const subscribe = () => () => {};

/** Returns false at prerender and during hydration. */
export default function useIsBrowser(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
