import { createSearch } from '../query/create-search.ts';
import type { LoadFile, SearchClient } from '../types.ts';
import type { Reply, Request } from './messages.ts';

/** A download that stalls for good would hold up every later search for the same file. */
const TIMEOUT_MS = 30_000;

const download =
  (indexUrl: string): LoadFile =>
  async (path, { fresh }) => {
    const init: RequestInit = { cache: fresh ? 'reload' : 'default', signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await fetch(indexUrl + path, init);
    if (!response.ok) throw new Error(`${indexUrl}${path} answered with status ${response.status}.`);
    return response.text();
  };

let engine: SearchClient | undefined;

async function answer(request: Request): Promise<Reply> {
  const { id } = request;
  engine ??= createSearch(download(request.indexUrl));
  try {
    if (request.operation === 'search') return { id, result: await engine.search(...request.args) };
    await engine.fetchIndexes(...request.args);
    return { id };
  } catch (error) {
    return { id, failure: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<Request>) => postMessage(await answer(data)));
