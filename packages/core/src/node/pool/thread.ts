import { Worker } from 'node:worker_threads';
import type { ProjectSeed } from '../steps/1-config/load-project.ts';
import { distFile } from '../util/files.ts';
import { describeError, ProblemError } from '../util/problems.ts';
import type { BatchResult } from './tasks.ts';
import type { Reply, Request } from './worker.ts';

/** What a page leaves behind is small, yet by default each worker sets up to 192 MB aside for short-lived objects. */
const LIMITS = { maxYoungGenerationSizeMb: 24 };

const nameOf = (job: Request['jobs'][number]): string => ('route' in job ? job.route.path : job.source.file);

/** A worker that answers requests in order. */
export class Thread {
  readonly #worker: Worker;
  readonly #pending: { request: Request; settle(reply: Reply): void }[] = [];
  #death?: Reply;

  constructor(seed: ProjectSeed) {
    this.#worker = new Worker(distFile('worker.js'), { workerData: seed, resourceLimits: LIMITS });
    this.#worker.on('message', (reply: Reply) => this.#pending.shift()?.settle(reply));
    this.#worker.on('error', (error) => this.#die(describeError(error)));
    this.#worker.on('exit', (code) => this.#die(`exit code ${code}`));
  }

  #die(reason: string): void {
    const pages = this.#pending[0]?.request.jobs.map(nameOf).join(', ');
    const message = `A worker stopped (${reason})${pages ? ` while it had these pages: ${pages}` : ''}.`;
    const remedy =
      'Look for a plugin or component that exits or runs out of memory. MAPDOCS_WORKERS=0 uses no workers.';
    this.#death ??= { problems: [{ severity: 'error', message, remedy }] };
    for (const { settle } of this.#pending.splice(0)) settle(this.#death);
  }

  async send(request: Request): Promise<BatchResult> {
    const reply =
      this.#death ??
      (await new Promise<Reply>((settle) => {
        this.#worker.postMessage(request);
        this.#pending.push({ request, settle });
      }));
    if (reply.problems) throw new ProblemError(reply.problems);
    return reply;
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}
