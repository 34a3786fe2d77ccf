import type { SearchSetup } from '../provider/search.ts';

export type SearchContext = NonNullable<SearchSetup['contexts']>[number];

/** The innermost context that holds a page. A version's own segment of the path does not count. */
export function contextAt(
  pathname: string,
  { baseUrl, versionPath, contexts = [] }: SearchSetup,
): SearchContext | undefined {
  const path = `${pathname}/`;
  const aboveVersion = versionPath.replace(/[^/]+\/$/, '');
  const unversioned = versionPath === baseUrl ? path : path.replace(versionPath, aboveVersion);
  return contexts
    .filter((context) => unversioned.startsWith(`${baseUrl}${encodeURI(context.path)}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}
