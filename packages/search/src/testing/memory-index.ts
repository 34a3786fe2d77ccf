import { buildIndex, createSearch, type IndexOptions, type SearchResult, type SourcePage } from '../index.ts';

/** An index in memory, for tests. A page's URL defaults to its title. */
export function memoryIndex(pages: (Omit<SourcePage, 'url'> & { url?: string })[], options?: IndexOptions) {
  const placed = pages.map((page) => ({ url: page.title, ...page }));
  const files = new Map(buildIndex(placed, options).map(({ path, content }) => [path, content]));
  const loaded: string[] = [];
  const client = createSearch(async (path) => {
    loaded.push(path);
    const content = files.get(path);
    if (content === undefined) throw new Error(`${path} is missing`);
    return content;
  });
  const search = (query: string, limit = 8): Promise<SearchResult> => client.search('/', '', query, limit);
  /** The distinct pages among the hits, best first. */
  const find = async (query: string, limit?: number): Promise<string[]> => [
    ...new Set((await search(query, limit)).hits.map(({ document }) => document.u)),
  ];
  return { files, loaded, client, search, find };
}
