import { useSyncExternalStore } from 'react';

/** Choices last as long as the document where storage is blocked or full. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

export function readStored(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function store(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** Follows other tabs too. Null where nothing is stored, on the server and during hydration. */
export const useStored = (key: string | undefined): string | null =>
  useSyncExternalStore(
    subscribe,
    () => (key ? readStored(key) : null),
    () => null,
  );
