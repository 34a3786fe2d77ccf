import os from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { CacheKey } from '../cache/cache-key.ts';
import type { Project } from '../steps/1-config/load-project.ts';
import { runBatch, type BatchResult, type TaskName, type Tasks } from './tasks.ts';
import { Thread } from './thread.ts';

/** Batches shrink towards the end, so that all threads finish together. */
const BATCH_SIZE = { least: 4, most: 64 };
/** A worker loads the config and the compiler again, which takes about as long as this many pages. */
const JOBS_PER_WORKER = 100;
/** Each worker holds its own compiler in memory. */
const MAX_WORKERS = 7;
/** A worker has its next batches at hand while the main thread is busy. */
const BATCHES_AHEAD = 3;

function workersFor(jobs: number): number {
  const asked = Number.parseInt(process.env.MAPDOCS_WORKERS ?? '');
  if (asked >= 0) return Math.min(asked, jobs);
  return Math.min(os.availableParallelism() - 1, MAX_WORKERS, Math.floor(jobs / JOBS_PER_WORKER));
}

/** Spreads jobs over the main thread and as many workers as are worth starting. One run at a time. */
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
    type Batch = Tasks[Name]['job'][];
    const results = Array.from<Tasks[Name]['result']>({ length: jobs.length });
    let next = 0;
    let done = 0;

    const wanted = workersFor(jobs.length);
    const share = () => Math.min(BATCH_SIZE.most, Math.floor((jobs.length - next) / (wanted * BATCHES_AHEAD * 4)));

    const drain = async (size: () => number, process: (batch: Batch) => Promise<BatchResult>): Promise<void> => {
      while (next < jobs.length) {
        const start = next;
        next += Math.max(BATCH_SIZE.least, size());
        const batch = await process(jobs.slice(start, next)).catch((error: unknown) => {
          next = jobs.length;
          throw error;
        });
        this.#key.addReads(batch.reads);
        batch.results.forEach((result, index) => (results[start + index] = result as Tasks[Name]['result']));
        done += batch.results.length;
        this.#onProgress?.(done, jobs.length);
      }
    };

    while (this.#threads.length < wanted) this.#threads.push(new Thread(this.#project.seed));
    const lanes = this.#threads.slice(0, wanted).flatMap((thread) => {
      let sent = 0;
      const send = (batch: Batch) => thread.send({ task, shared: sent++ ? undefined : shared, jobs: batch });
      return Array.from({ length: BATCHES_AHEAD }, () => drain(share, send));
    });
    // The main thread takes small batches, and between them hands out more.
    lanes.push(
      drain(
        () => 0,
        (batch) => setImmediate().then(() => runBatch(this.#project, task, shared, batch)),
      ),
    );

    // Every lane ends before a failure is passed on, so that nothing is still writing when the caller cleans up.
    for (const lane of await Promise.allSettled(lanes)) if (lane.status === 'rejected') throw lane.reason;
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.splice(0).map((thread) => thread.close()));
  }
}
