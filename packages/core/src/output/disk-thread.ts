import { Worker } from 'node:worker_threads';
import { distFile } from '../util/files.ts';
import { runDiskJob, type DiskJob } from './disk-jobs.ts';

/** Links and removes thousands of files on another core, while the main thread goes on with the build. */
export class DiskThread {
  #worker?: Worker;
  readonly #pending: ((isDone: boolean) => void)[] = [];

  constructor() {
    this.#worker = new Worker(distFile('disk-worker.js'));
    this.#worker.on('message', () => this.#pending.shift()?.(true));
    // It is followed by `exit`.
    this.#worker.on('error', () => {});
    this.#worker.on('exit', () => {
      this.#worker = undefined;
      for (const settle of this.#pending.splice(0)) settle(false);
    });
  }

  /** A job that fails there is run again here, where its error is reported like any other. */
  async run(job: DiskJob): Promise<void> {
    this.#worker?.postMessage(job);
    const isDone = this.#worker && (await new Promise<boolean>((settle) => this.#pending.push(settle)));
    if (!isDone) runDiskJob(job);
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }
}
