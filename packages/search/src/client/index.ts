import { manifestPath } from '../shared/manifest-path.ts';
import type { SearchClient } from '../types.ts';
import { download } from './download.ts';
import type { Call, Reply, Request, Start } from './messages.ts';

const DEADLINE_MS = 10_000;

type Outcome = Omit<Reply, 'id'>;

/** One worker, which is given up for good if it cannot start or leaves a call unanswered. */
function connect(indexUrl: string, firstManifest: string, onLost: () => void): (call: Call) => Promise<Outcome> {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const waiting = new Map<number, (outcome: Outcome) => void>();
  let lastId = 0;

  // Ending the worker also ends its stalled downloads, which every later search would have waited for.
  function giveUp(failure: string): void {
    worker.terminate();
    onLost();
    for (const settle of waiting.values()) settle({ failure });
  }
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
  worker.addEventListener('error', () => giveUp('The search worker could not be started.'));

  const folder = new URL(indexUrl.replace(/\/?$/, '/'), location.href).href;
  // If this download fails, the worker tries for itself and says why.
  const started = download(folder + firstManifest)
    .catch(() => undefined)
    .then((content) =>
      worker.postMessage({ indexUrl: folder, manifest: { path: firstManifest, content } } satisfies Start),
    );

  return async (call) => {
    const id = ++lastId;
    const deadline = setTimeout(() => giveUp('The search index took too long to load.'), DEADLINE_MS);
    void started.then(() => worker.postMessage({ ...call, id } satisfies Request));
    const outcome = await new Promise<Outcome>((settle) => waiting.set(id, settle));
    clearTimeout(deadline);
    waiting.delete(id);
    return outcome;
  };
}

/**
 * Searches in a Web Worker, which starts with the first call: creating a client costs nothing, on a server either.
 * `indexUrl` is where the files of `buildIndex` are served, such as `/search-index/`.
 */
export function createSearchClient(indexUrl: string): SearchClient {
  let send: ReturnType<typeof connect> | undefined;

  async function ask(call: Call): Promise<Reply['result']> {
    send ??= connect(indexUrl, manifestPath(call.args[0], call.args[1]), () => (send = undefined));
    const { result, failure } = await send(call);
    if (failure !== undefined) throw new Error(failure);
    return result;
  }

  return {
    fetchIndexes: async (...args) => void (await ask({ operation: 'fetchIndexes', args })),
    search: async (...args) => (await ask({ operation: 'search', args }))!,
  };
}
