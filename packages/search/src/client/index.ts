import { manifestPath } from '../shared/manifest-path.ts';
import type { SearchClient } from '../types.ts';
import { download } from './download.ts';
import type { Call, Reply, Request, Start } from './messages.ts';

const DEADLINE_MS = 10_000;

/**
 * Searches in a Web Worker, which starts with the first call: creating a client costs nothing, on a server either.
 * `indexUrl` is where the files of `buildIndex` are served, such as `/search-index/`.
 */
export function createSearchClient(indexUrl: string): SearchClient {
  const waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();
  let current: { worker: Worker; started: Promise<void> } | undefined;
  let lastId = 0;

  /** A worker never gets over a stalled download, or a script that failed to load. The next call starts a new one. */
  function giveUp(failure: string): void {
    current?.worker.terminate();
    current = undefined;
    for (const settle of waiting.values()) settle({ failure });
  }

  function start(path: string): NonNullable<typeof current> {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
    worker.addEventListener('error', () => giveUp('The search worker could not be started.'));
    const folder = new URL(indexUrl.replace(/\/?$/, '/'), location.href).href;
    const send = (content?: string): void => worker.postMessage({ folder, path, content } satisfies Start);
    // If this download fails, the worker tries for itself and says why.
    return { worker, started: download(folder + path).then(send, () => send()) };
  }

  async function call(message: Call): Promise<Reply['result']> {
    const id = ++lastId;
    current ??= start(manifestPath(message.args[0], message.args[1]));
    const { worker, started } = current;
    void started.then(() => worker.postMessage({ ...message, id } satisfies Request));
    const deadline = setTimeout(() => giveUp('The search index took too long to load.'), DEADLINE_MS);
    const { result, failure } = await new Promise<Omit<Reply, 'id'>>((settle) => waiting.set(id, settle));
    clearTimeout(deadline);
    waiting.delete(id);
    if (failure === undefined) return result;
    if (waiting.size === 0) giveUp(failure);
    throw new Error(failure);
  }

  return {
    fetchIndexes: async (...args) => void (await call({ operation: 'fetchIndexes', args })),
    search: async (...args) => (await call({ operation: 'search', args }))!,
  };
}
