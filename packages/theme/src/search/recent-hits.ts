import { useMemo } from 'react';
import type { SearchHit, SearchSetup } from '../provider/search.ts';
import { RECENT_HITS_KEY } from '../shared/storage-keys.ts';
import { readStored, store, useStored } from '../shared/stored.ts';

type HitDocument = SearchHit['document'];

const MAX_RECENT_HITS = 5;

const keyOf = ({ versionPath }: SearchSetup): string => RECENT_HITS_KEY + versionPath;

function isHitDocument(value: Partial<Record<keyof HitDocument, unknown>> | null): boolean {
  const { u, t, s = '', h = '', b } = value ?? {};
  return Array.isArray(b) && [u, t, s, h, ...b].every((text) => typeof text === 'string');
}

function parse(stored: string | null): HitDocument[] {
  try {
    return (JSON.parse(stored ?? '[]') as HitDocument[]).filter(isHitDocument);
  } catch {
    return [];
  }
}

export function rememberHit(setup: SearchSetup, { document }: SearchHit): void {
  const others = parse(readStored(keyOf(setup))).filter(({ u, h }) => u !== document.u || h !== document.h);
  store(keyOf(setup), JSON.stringify([document, ...others].slice(0, MAX_RECENT_HITS)));
}

export function forgetHits(setup: SearchSetup): void {
  store(keyOf(setup), null);
}

/** The hits that the reader opened last in this version, the latest first. What they searched for is not kept. */
export function useRecentHits(setup: SearchSetup): SearchHit[] {
  const stored = useStored(keyOf(setup));
  return useMemo(
    () =>
      parse(stored).map((document) => ({ type: document.h ? 'Heading' : 'Title', document, snippet: '', terms: [] })),
    [stored],
  );
}
