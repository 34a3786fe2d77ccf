import type { SearchSetup } from '../provider/search.ts';

export interface SearchedVersion {
  versionPath: string;
  /** Only an older version has a label here. */
  label?: string;
  /** The address asks for this version, which the site no longer has. */
  dropped?: string;
}

/** The version that the `version` parameter of the results page names: the latest, unless it names another that exists. */
export function searchedVersion(
  search: string,
  { baseUrl, versions }: Pick<SearchSetup, 'baseUrl' | 'versions'>,
): SearchedVersion {
  const segments = new URLSearchParams(search).get('version')?.split('/').filter(Boolean) ?? [];
  const name = segments.at(-1);
  if (!name) return { versionPath: baseUrl };
  const versionPath = `${baseUrl}${segments.join('/')}/`;
  if (!versions) return { versionPath, label: name };
  const label = versions.find(({ path }) => path === versionPath)?.label;
  return label === undefined ? { versionPath: baseUrl, dropped: name } : { versionPath, label };
}
