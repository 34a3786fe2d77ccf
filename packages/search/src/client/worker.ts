import { createSearch } from '../query/create-search.ts';
import type { SearchClient } from '../types.ts';
import { download } from './download.ts';
import type { Reply, Request, Start } from './messages.ts';

const start = ({ indexUrl, manifest }: Start): SearchClient =>
  createSearch(
    async (path, { fresh }) =>
      (!fresh && path === manifest.path && manifest.content) || download(indexUrl + path, fresh),
  );

async function answer(engine: SearchClient, request: Request): Promise<Reply> {
  const { id } = request;
  try {
    if (request.operation === 'search') return { id, result: await engine.search(...request.args) };
    await engine.fetchIndexes(...request.args);
    return { id };
  } catch (error) {
    return { id, failure: error instanceof Error ? error.message : String(error) };
  }
}

let engine: SearchClient;

addEventListener('message', async ({ data }: MessageEvent<Start | Request>) => {
  if ('indexUrl' in data) engine = start(data);
  else postMessage(await answer(engine, data));
});
