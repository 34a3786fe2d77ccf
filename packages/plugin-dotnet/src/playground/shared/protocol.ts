import type { Code } from './code.ts';
import type { RuntimeFiles } from './runtime.ts';

/** What the page asks of the worker, one at a time. `run` runs the code that was checked last. */
export type Request =
  | { type: 'start'; scripts: RuntimeFiles['scripts']; packs: Blob[] }
  | { type: 'check'; code: Code }
  | { type: 'run' };

/** What a running program reports. */
export type RunEvent = { type: 'started' } | { type: 'printed'; text: string } | { type: 'flooded' };

/** A fault leaves the worker fit for the next request. */
export type Reply<Result> = { result?: Result; fault?: string };

export type WorkerMessage = RunEvent | { type: 'reply'; reply: Reply<unknown> } | { type: 'crashed'; message: string };

/** The most characters that one run may print. */
export const MAX_OUTPUT_LENGTH = 20_000;
