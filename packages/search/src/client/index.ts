import type { SearchClient } from '../types.ts';
import type { Call, Reply, Request } from './messages.ts';

/**
 * Searches in a Web Worker, which starts with the first call: creating a client costs nothing, on a server either.
 * `indexUrl` is where the files of `buildIndex` are served, such as `/search-index/`.
 */
export function createSearchClient(indexUrl: string): SearchClient {
  const waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function start(): Worker {
    const started = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    started.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
    started.addEventListener('error', () => {
      started.terminate();
      worker = undefined;
      for (const settle of waiting.values()) settle({ failure: 'The search worker could not be started.' });
    });
    return started;
  }

  async function call(message: Call): Promise<Reply['result']> {
    const id = ++lastId;
    const folder = new URL(indexUrl.replace(/\/?$/, '/'), location.href).href;
    (worker ??= start()).postMessage({ ...message, id, indexUrl: folder } satisfies Request);
    const { result, failure } = await new Promise<Omit<Reply, 'id'>>((settle) => waiting.set(id, settle));
    waiting.delete(id);
    if (failure !== undefined) throw new Error(failure);
    return result;
  }

  return {
    fetchIndexes: async (...args) => void (await call({ operation: 'fetchIndexes', args })),
    search: async (...args) => (await call({ operation: 'search', args }))!,
  };
}
