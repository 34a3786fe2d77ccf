import { useLocation, usePage, useSite } from '@mapdocs/core/client';
import type { PageVersion } from '@mapdocs/plugin-docs';
import { useEffect, useMemo } from 'react';
import { searchedVersion } from '../../search/searched-version.ts';
import { VERSION_KEY } from '../../shared/storage-keys.ts';
import { store, useStored } from '../../shared/stored.ts';
import type { Version } from '../client-options.ts';
import { useOptions } from './options.ts';

export interface Versions {
  all: Record<string, Version[]>;
  /** The version of the current page, if that is within the docs. */
  page?: PageVersion;
  /** Every version of every instance, as search knows them. */
  labelled: { path: string; label: string }[];
  /** On the page of search results, this is the path of the version that is searched. */
  searched?: string;
  /** Lists versions best first: the page's, the searched one, the reader's preferred one, the latest, and then all. */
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
  const site = useSite();
  const { path, props } = usePage();
  const page = props.version as PageVersion | undefined;
  const key = VERSION_KEY + site.baseUrl;
  const stored = useStored(key);

  const { search } = useLocation();
  const labelled = useMemo(
    () =>
      Object.values(all).flatMap((versions) =>
        versions.map(({ versionPath, label }) => ({ path: versionPath, label })),
      ),
    [all],
  );
  const isResultsPage = path === site.href('/search');
  const searched = isResultsPage
    ? searchedVersion(search, { baseUrl: site.href('/'), versions: labelled }).versionPath
    : undefined;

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
    const pageIn = (instance: string) => (page?.instance === instance ? page : undefined);
    return {
      all,
      page,
      labelled,
      searched,
      candidates(instance) {
        const versions = all[instance] ?? [];
        const named = (name: unknown) => versions.filter((version) => version.name === name);
        return [
          ...named(pageIn(instance)?.name),
          ...versions.filter(({ versionPath }) => versionPath === searched),
          ...named(preferred[instance]),
          ...versions.filter(({ isLast }) => isLast),
          ...versions,
        ];
      },
      hrefIn: (instance, { name, href }) => pageIn(instance)?.counterparts[name] ?? href,
      prefer: (instance, name) => store(key, JSON.stringify({ ...preferred, [instance]: name })),
    };
  }, [all, page, labelled, searched, key, preferred]);
}
