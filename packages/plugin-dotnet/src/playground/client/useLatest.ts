import { useCallback, useInsertionEffect, useRef } from 'react';

/** A function that stays the same and calls the latest `callback`. React's `useEffectEvent` would need version 19.2. */
export function useLatest<Args extends unknown[], Result>(callback: (...args: Args) => Result): typeof callback {
  const latest = useRef(callback);
  useInsertionEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
