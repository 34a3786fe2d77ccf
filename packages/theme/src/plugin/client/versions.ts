import { usePage, useSite } from '@mapdocs/core/client';
import type { PageVersion } from '@mapdocs/plugin-docs';
import { useEffect, useMemo } from 'react';
import { VERSION_KEY } from '../../shared/storage-keys.ts';
import { store, useStored } from '../../shared/stored.ts';
import type { Version } from '../client-options.ts';
import { useOptions } from './options.ts';

export interface Versions {
  all: Record<string, Version[]>;
  /** Set on a page within the docs. */
  page?: PageVersion;
  /** The page's version, the preferred one and the latest, as far as there are any, and then all. */
  candidates(instance: string): Version[];
  /** The current page in that version, or else the version's main doc. */
  hrefIn(instance: string, version: Version): string;
  prefer(instance: string, name: string): void;
}

function parse(stored: string | null): Record<string, unknown> {
  try {
    return { ...(JSON.parse(stored ?? '{}') as object) };
  } catch {
    return {};
  }
}

export function useVersions(): Versions {
  const all = useOptions().versions;
  const page = usePage().props.version as PageVersion | undefined;
  const key = VERSION_KEY + useSite().baseUrl;
  const stored = useStored(key);

  const preferred = useMemo(() => {
    const exists = ([instance, name]: [string, unknown]) =>
      Array.isArray(all[instance]) && all[instance].some((version) => version.name === name);
    return Object.fromEntries(Object.entries(parse(stored)).filter(exists));
  }, [all, stored]);

  // Clears a preferred version that is gone.
  useEffect(() => {
    const kept = Object.keys(preferred).length > 0 ? JSON.stringify(preferred) : null;
    if (stored !== null && kept !== stored) store(key, kept);
  }, [key, preferred, stored]);

  return useMemo(() => {
    const on = (instance: string) => (page?.instance === instance ? page : undefined);
    return {
      all,
      page,
      candidates(instance) {
        const versions = all[instance] ?? [];
        const named = (name: unknown) => versions.filter((version) => version.name === name);
        return [
          ...named(on(instance)?.name),
          ...named(preferred[instance]),
          ...versions.filter(({ isLast }) => isLast),
          ...versions,
        ];
      },
      hrefIn: (instance, { name, href }) => on(instance)?.counterparts[name] ?? href,
      prefer: (instance, name) => store(key, JSON.stringify({ ...preferred, [instance]: name })),
    };
  }, [all, page, key, preferred]);
}
