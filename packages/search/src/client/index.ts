import { manifestPath } from '../shared/manifest-path.ts';
import type { SearchClient } from '../types.ts';
import { download } from './download.ts';
import type { Call, Reply, Request, Start } from './messages.ts';

const DEADLINE_MS = 10_000;

type Outcome = Omit<Reply, 'id'>;

interface Connection {
  send(call: Call): Promise<Outcome>;
  isLost: boolean;
}

/** One worker, which is given up for good once it fails or leaves a call unanswered. */
function connect(indexUrl: string, firstManifest: string): Connection {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const waiting = new Map<number, (outcome: Outcome) => void>();
  let lastId = 0;

  // Ending the worker also ends its stalled downloads, which every later search would have waited for.
  function giveUp(failure: string): void {
    worker.terminate();
    connection.isLost = true;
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

  async function send(call: Call): Promise<Outcome> {
    const id = ++lastId;
    const deadline = setTimeout(() => giveUp('The search index took too long to load.'), DEADLINE_MS);
    void started.then(() => worker.postMessage({ ...call, id } satisfies Request));
    const outcome = await new Promise<Outcome>((settle) => waiting.set(id, settle));
    clearTimeout(deadline);
    waiting.delete(id);
    // A worker never again tries a script that failed to load, such as its stemmer.
    if (outcome.failure !== undefined && waiting.size === 0) giveUp(outcome.failure);
    return outcome;
  }

  const connection = { send, isLost: false };
  return connection;
}

/**
 * Searches in a Web Worker, which starts with the first call: creating a client costs nothing, on a server either.
 * `indexUrl` is where the files of `buildIndex` are served, such as `/search-index/`.
 */
export function createSearchClient(indexUrl: string): SearchClient {
  let connection: Connection | undefined;

  async function ask(call: Call): Promise<Reply['result']> {
    if (!connection || connection.isLost) connection = connect(indexUrl, manifestPath(call.args[0], call.args[1]));
    const { result, failure } = await connection.send(call);
    if (failure !== undefined) throw new Error(failure);
    return result;
  }

  return {
    fetchIndexes: async (...args) => void (await ask({ operation: 'fetchIndexes', args })),
    search: async (...args) => (await ask({ operation: 'search', args }))!,
  };
}
