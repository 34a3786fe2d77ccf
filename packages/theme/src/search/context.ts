import type { SearchSetup } from '../provider/search.ts';

export type SearchContext = NonNullable<SearchSetup['contexts']>[number];

/** The innermost context that holds a page. A version's own segment of the path does not count. */
export function contextAt(
  pathname: string,
  { baseUrl, versionPath, contexts = [] }: SearchSetup,
): SearchContext | undefined {
  const path = `${pathname}/`;
  const plain = versionPath === baseUrl ? path : path.replace(versionPath, versionPath.replace(/[^/]+\/$/, ''));
  return contexts
    .filter((context) => plain.startsWith(`${baseUrl}${encodeURI(context.path)}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}
