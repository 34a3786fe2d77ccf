import { manifestPath } from '../shared/manifest-path.ts';
import type { SearchClient } from '../types.ts';
import { download } from './download.ts';
import type { Call, Reply, Request, Start } from './messages.ts';

/**
 * Searches in a Web Worker, which starts with the first call: creating a client costs nothing, on a server either.
 * `indexUrl` is where the files of `buildIndex` are served, such as `/search-index/`.
 */
export function createSearchClient(indexUrl: string): SearchClient {
  const waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();
  let worker: Promise<Worker> | undefined;
  let lastId = 0;

  async function start(path: string): Promise<Worker> {
    const started = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    started.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
    started.addEventListener('error', () => {
      started.terminate();
      worker = undefined;
      for (const settle of waiting.values()) settle({ failure: 'The search worker could not be started.' });
    });
    const folder = new URL(indexUrl.replace(/\/?$/, '/'), location.href).href;
    // If this fails, the worker tries for itself and says why.
    const content = await download(folder + path).catch(() => undefined);
    started.postMessage({ indexUrl: folder, manifest: { path, content } } satisfies Start);
    return started;
  }

  async function call(message: Call): Promise<Reply['result']> {
    const id = ++lastId;
    const { result, failure } = await new Promise<Omit<Reply, 'id'>>((settle, reject) => {
      waiting.set(id, settle);
      worker ??= start(manifestPath(message.args[0], message.args[1]));
      worker.then((started) => started.postMessage({ ...message, id } satisfies Request), reject);
    });
    waiting.delete(id);
    if (failure !== undefined) throw new Error(failure);
    return result;
  }

  return {
    fetchIndexes: async (...args) => void (await call({ operation: 'fetchIndexes', args })),
    search: async (...args) => (await call({ operation: 'search', args }))!,
  };
}
