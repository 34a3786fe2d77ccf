import { manifestPath } from '../shared/format.ts';
import type { LoadFile, SearchClient, SearchResult } from '../types.ts';
import { interpret } from './concepts.ts';
import { describeHit, meaningsByWord } from './describe-hit.ts';
import { openIndex, type OpenIndex } from './open-index.ts';
import { parseQuery } from './parse.ts';
import { rank } from './rank.ts';

async function searchIndex(index: OpenIndex, query: string, limit: number): Promise<SearchResult> {
  const parsed = parseQuery(query, index.fillers);
  const meant = await interpret(index, query, parsed.clauses);
  const meanings = meaningsByWord(meant.concepts);
  const hits = await Promise.all(
    rank(index, meant, parsed.clauses.length, Math.max(0, limit)).map(async ({ page, section }) => {
      const { row, text } = await index.page(page);
      return describeHit(row, text, section, meanings);
    }),
  );
  const error = parsed.error ?? meant.error;
  return error ? { hits, error } : { hits };
}

/** Searches on the calling thread, in the files that `load` gives. */
export function createSearch(load: LoadFile): SearchClient {
  const indexes = new Map<string, Promise<OpenIndex>>();

  function open(path: string, fresh: boolean): Promise<OpenIndex> {
    const opening = openIndex(load, path, fresh);
    indexes.set(path, opening);
    return opening;
  }

  async function withIndex<Result>(path: string, work: (index: OpenIndex) => Result): Promise<Awaited<Result>> {
    const first = indexes.get(path) ?? open(path, false);
    try {
      return await work(await first);
    } catch {
      // After a deploy, the files that the old manifest names are gone. Searches that fail together share one new one.
      return await work(await (indexes.get(path) === first ? open(path, true) : indexes.get(path)!));
    }
  }

  return {
    fetchIndexes: (versionPath, context) => withIndex(manifestPath(versionPath, context), () => {}),
    search: (versionPath, context, query, limit) =>
      withIndex(manifestPath(versionPath, context), (index) => searchIndex(index, query, limit)),
  };
}
