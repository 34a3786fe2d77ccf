import { MAX_OUTPUT_LENGTH, type Reply, type Request, type WorkerMessage } from '../shared/protocol.ts';
import { Examples } from './examples.ts';
import { startHost, type Host } from './host.ts';

let host: Host;
let examples: Examples;

const send = (message: WorkerMessage): void => postMessage(message);
const crash = (reason: unknown): void => send({ type: 'crashed', message: (reason as Error)?.stack ?? String(reason) });

/** The printer stops at the limit by itself, since a loop posts messages faster than the page can end the worker. */
function createPrinter(): (text: string) => void {
  let room = MAX_OUTPUT_LENGTH;
  return (text) => {
    if (room < 0 || text === '') return;
    send({ type: 'printed', text: text.slice(0, room) });
    room -= text.length;
    if (room < 0) send({ type: 'flooded' });
  };
}

async function answer(request: Request): Promise<Reply<unknown>> {
  switch (request.type) {
    case 'start': {
      const started = await startHost(request.scripts, request.packs, crash);
      host = started.host;
      examples = new Examples(host, started.compilerArguments);
      return {};
    }
    case 'check':
      return JSON.parse(await host.Check(JSON.stringify(examples.describe(request.code)))) as Reply<unknown>;
    case 'run':
      return JSON.parse(await host.Run(() => send({ type: 'started' }), createPrinter())) as Reply<unknown>;
  }
}

// Setting `onmessage` would make .NET take this worker for one of its own threads.
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then((reply) => send({ type: 'reply', reply }), crash);
});
addEventListener('unhandledrejection', (event) => crash(event.reason));
