import type { Reply, Request, RunEvent, WorkerMessage } from '../../shared/protocol.ts';

export type Ending = 'crashed' | 'timedOut' | 'flooded' | 'stopped';

/** With `ending`, the worker is gone, and the next request needs a fresh one. */
export type Outcome<Result> = Reply<Result> & { ending?: Ending };

/** Runs one worker, which takes one request at a time. */
export class CompilerWorker {
  isAlive = true;
  // The package's build puts the worker beside every chunk.
  private readonly worker = new Worker(new URL('./playground-worker.js', import.meta.url), { type: 'module' });
  private pending?: { resolve(outcome: Outcome<unknown>): void; onEvent?(event: RunEvent): void };
  private timer?: number;

  constructor() {
    this.worker.addEventListener('error', (event) => this.end('crashed', event.message));
    this.worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
      if (data.type === 'reply') this.settle(data.reply);
      else if (data.type === 'crashed') this.end('crashed', data.message);
      else if (data.type === 'flooded') this.end('flooded');
      else this.pending?.onEvent?.(data);
    });
  }

  ask<Result>(request: Request, onEvent?: (event: RunEvent) => void): Promise<Outcome<Result>> {
    return new Promise((resolve) => {
      this.pending = { resolve: (outcome) => resolve(outcome as Outcome<Result>), onEvent };
      this.worker.postMessage(request);
    });
  }

  /** Ends the worker unless it has answered by then. */
  limitTo(seconds: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.end('timedOut'), seconds * 1000);
  }

  end(ending: Ending, fault?: string): void {
    this.isAlive = false;
    this.worker.terminate();
    this.settle({ ending, fault });
  }

  private settle(outcome: Outcome<unknown>): void {
    clearTimeout(this.timer);
    this.pending?.resolve(outcome);
    this.pending = undefined;
  }
}
