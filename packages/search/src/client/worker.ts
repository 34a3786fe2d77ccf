import { createSearch } from '../query/create-search.ts';
import type { SearchClient } from '../types.ts';
import { download } from './download.ts';
import type { Reply, Request, Start } from './messages.ts';

function start({ folder, path: manifestPath, content }: Start): SearchClient {
  return createSearch(async (path, { fresh }) => {
    const isAtHand = path === manifestPath && !fresh;
    return isAtHand && content ? content : download(folder + path, fresh);
  });
}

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
  if ('folder' in data) engine = start(data);
  else postMessage(await answer(engine, data));
});
