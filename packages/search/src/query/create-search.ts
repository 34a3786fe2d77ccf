import { manifestPath } from '../shared/manifest-path.ts';
import type { LoadFile, SearchClient, SearchResult } from '../types.ts';
import { interpret } from './concepts.ts';
import { describeHit, meaningsByWord } from './describe-hit.ts';
import { openIndex, type OpenIndex } from './open-index.ts';
import { LIMITS, parseQuery } from './parse.ts';
import { quotationFactors } from './quotation.ts';
import { rank } from './rank.ts';

async function searchIndex(index: OpenIndex, query: string, limit: number): Promise<SearchResult> {
  const parsed = parseQuery(query, index.fillers);
  const text = query.slice(0, LIMITS.length);
  const meant = await interpret(index, text, parsed.clauses);
  const meanings = meaningsByWord(meant.concepts);
  const places = await rank(index, meant, Math.max(0, limit), quotationFactors(text, index.fillers));
  const hits = await Promise.all(
    places.map(async ({ page, section }) => {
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
