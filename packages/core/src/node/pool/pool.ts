import os from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { CacheKey } from '../cache/cache-key.ts';
import type { Project } from '../steps/1-config/load-project.ts';
import { runBatch, type TaskName, type Tasks } from './tasks.ts';
import { Thread } from './thread.ts';

const MIN_BATCH_SIZE = 4;
const MAX_BATCH_SIZE = 64;
/** A worker loads the config and the compiler again, which takes about as long as this many pages. */
const JOBS_PER_WORKER = 100;
/** The number is limited because each worker holds its own compiler in memory. */
const MAX_WORKERS = 7;
/** A worker is sent several batches, so that it has work while the main thread is busy. */
const BATCHES_AHEAD = 3;

function workerCount(jobs: number): number {
  const asked = Number.parseInt(process.env.MAPDOCS_WORKERS ?? '');
  if (asked >= 0) return Math.min(asked, jobs);
  return Math.min(os.availableParallelism() - 1, MAX_WORKERS, Math.floor(jobs / JOBS_PER_WORKER));
}

/** The workers hold a quarter of the remaining jobs at most, so batches shrink and all threads finish together. */
function workerBatchSize(remaining: number, workers: number): number {
  const size = Math.floor(remaining / 4 / (workers * BATCHES_AHEAD));
  return Math.max(MIN_BATCH_SIZE, Math.min(size, MAX_BATCH_SIZE));
}

/** Spreads jobs over the main thread and as many workers as are worth starting. Runs must not overlap. */
export class Pool {
  readonly #project: Project;
  readonly #key: CacheKey;
  readonly #onProgress?: (done: number, total: number) => void;
  readonly #threads: Thread[] = [];

  constructor(project: Project, key: CacheKey, onProgress?: (done: number, total: number) => void) {
    this.#project = project;
    this.#key = key;
    this.#onProgress = onProgress;
  }

  async run<Name extends TaskName>(
    task: Name,
    shared: Tasks[Name]['shared'],
    jobs: Tasks[Name]['job'][],
  ): Promise<Tasks[Name]['result'][]> {
    const workers = workerCount(jobs.length);
    while (this.#threads.length < workers) this.#threads.push(new Thread(this.#project));

    const results = Array.from<Tasks[Name]['result']>({ length: jobs.length });
    let next = 0;
    let done = 0;
    let hasFailed = false;

    /** Runs one batch after another on a worker, or else on the main thread. */
    const consume = async (thread?: Thread): Promise<void> => {
      while (next < jobs.length && !hasFailed) {
        const start = next;
        // The main thread takes small batches, and yields before each to hear from the workers.
        next += thread ? workerBatchSize(jobs.length - start, workers) : MIN_BATCH_SIZE;
        const batch = jobs.slice(start, next);
        if (!thread) await setImmediate();
        const running = thread ? thread.run(task, shared, batch) : runBatch(this.#project, task, shared, batch);
        const finished = await running.catch((error: unknown) => {
          hasFailed = true;
          throw error;
        });
        this.#key.addReads(finished.reads);
        for (const [index, result] of finished.results.entries()) results[start + index] = result;
        done += batch.length;
        this.#onProgress?.(done, jobs.length);
      }
    };

    const consumers: Promise<void>[] = [];
    for (const thread of this.#threads.slice(0, workers)) {
      for (let count = 0; count < BATCHES_AHEAD; count++) consumers.push(consume(thread));
    }
    consumers.push(consume());

    // Every consumer ends before a failure is passed on, so that nothing is still writing when the caller cleans up.
    await Promise.allSettled(consumers);
    await Promise.all(consumers);
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.splice(0).map((thread) => thread.close()));
  }
}
