import { lengthOf, MAX_CODE_LENGTH, type Code } from '../../shared/code.ts';
import { MAX_OUTPUT_LENGTH } from '../../shared/protocol.ts';
import type { CompileResult, Thrown } from '../../shared/results.ts';
import type { RuntimeFiles } from '../../shared/runtime.ts';
import { CompilerWorker, type Ending, type Outcome } from './compiler-worker.ts';
import { Download } from './download.ts';
import type { Checked, Failure, Run, SessionState } from './state.ts';

/** A slow phone needs a good part of this for its first result. */
const COMPILE_SECONDS = 60;
const RUN_SECONDS = 10;

const RUN_ENDINGS: Record<Ending, Failure> = {
  crashed: { label: 'runCrashed' },
  timedOut: { label: 'runTimedOut', values: { seconds: RUN_SECONDS } },
  flooded: { label: 'flooded', values: { limit: MAX_OUTPUT_LENGTH } },
  stopped: { label: 'stopped' },
};

function compileFailure({ ending, fault }: Outcome<CompileResult>): Failure | undefined {
  if (ending === 'timedOut') return { label: 'compileTimedOut', values: { seconds: COMPILE_SECONDS } };
  if (ending) return { label: 'compileCrashed' };
  return fault ? { text: fault } : undefined;
}

function runFailure({ ending, fault }: Outcome<Thrown>): Failure | undefined {
  if (ending) return RUN_ENDINGS[ending];
  return fault ? { text: fault } : undefined;
}

function refusalToRun({ answer, failure }: Checked): Failure | undefined {
  if (!answer) return failure;
  if (answer.diagnostics.some(({ severity }) => severity === 'error')) return { label: 'hasErrors' };
  return answer.isProgram ? undefined : { label: 'noProgram' };
}

/** Keeps a worker alive, and has it compile the latest code whenever it is free. It runs code only when told to. */
export class Session {
  private state: SessionState = { phase: 'waiting', loaded: 0 };
  private readonly listeners = new Set<() => void>();
  private readonly closing = new AbortController();
  private readonly download: Download;
  private readonly scripts: RuntimeFiles['scripts'];
  private worker?: CompilerWorker;
  private isWorking = false;
  private code?: Code;
  /** The worker can run only the code that it compiled last, which is this. */
  private inWorker?: Code;
  /** Counts the documents that were opened, so that a late result is not shown for the next one. */
  private document = 0;

  constructor({ scripts, packs }: RuntimeFiles, baseUrl: string) {
    const url = (path: string): string => new URL(baseUrl + path, location.href).href;
    this.scripts = { loader: url(scripts.loader), runtime: url(scripts.runtime), native: url(scripts.native) };
    this.download = new Download(packs.map(({ path, size }) => ({ url: url(path), size })));
  }

  readonly getState = (): SessionState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Starts the download, or tries again after a failure. */
  load(): void {
    if (!this.isWorking) this.update({ phase: 'starting' });
    void this.work();
  }

  /** Replaces the reader's code. A Run that they pressed for the old code does not hold for the new. */
  open(code: Code): void {
    this.stop();
    this.document++;
    this.update({ checked: undefined, run: undefined });
    this.edit(code);
  }

  edit(code: Code): void {
    this.code = code;
    if (this.state.phase === 'ready') void this.work();
  }

  run(): void {
    if (this.state.run && this.state.run.status !== 'ended') return;
    this.update({ run: { status: 'queued', output: '' } });
    if (this.state.phase === 'ready') void this.work();
    else this.load();
  }

  stop(): void {
    if (this.state.run?.status === 'running') this.worker?.end('stopped');
    else if (this.state.run?.status === 'queued') this.update({ run: undefined });
  }

  close(): void {
    this.closing.abort();
    this.worker?.end('stopped');
  }

  private update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let step = this.nextStep(); step; step = this.nextStep()) await step();
    this.isWorking = false;
  }

  private nextStep(): (() => Promise<void>) | undefined {
    const { code, worker } = this;
    const { phase, checked, run } = this.state;
    if (this.closing.signal.aborted || phase === 'downloadFailed' || phase === 'startFailed') return undefined;
    if (!worker?.isAlive) return () => this.start();
    if (!code) return undefined;
    // Code that ended a worker is not given to the next one, until it changes.
    const needsCheck = checked?.code !== code || (checked.answer && this.inWorker !== code);
    if (needsCheck) return () => this.check(worker, code);
    return run?.status === 'queued' ? () => this.execute(worker, checked) : undefined;
  }

  private async start(): Promise<void> {
    const packs = await this.download
      .all(this.closing.signal, (loaded) => this.update({ phase: 'downloading', loaded }))
      .catch((error: unknown) => console.warn(error));
    if (!packs || this.closing.signal.aborted) return this.update({ phase: 'downloadFailed', run: undefined });

    this.update({ phase: 'starting' });
    this.inWorker = undefined;
    this.worker = new CompilerWorker();
    this.worker.limitTo(COMPILE_SECONDS);
    const { ending, fault } = await this.worker.ask({ type: 'start', scripts: this.scripts, packs });
    if (fault) console.warn(fault);
    this.update(ending ? { phase: 'startFailed', run: undefined } : { phase: 'ready' });
  }

  private async check(worker: CompilerWorker, code: Code): Promise<void> {
    if (lengthOf(code) > MAX_CODE_LENGTH) {
      return this.update({ checked: { code, failure: { label: 'tooLong', values: { limit: MAX_CODE_LENGTH } } } });
    }
    const { document } = this;
    worker.limitTo(COMPILE_SECONDS);
    const outcome = await worker.ask<CompileResult>({ type: 'check', code });
    this.inWorker = code;
    if (document !== this.document) return;
    this.update({ checked: { code, answer: outcome.result, failure: compileFailure(outcome) } });
  }

  private async execute(worker: CompilerWorker, checked: Checked): Promise<void> {
    const refusal = refusalToRun(checked);
    if (refusal) return this.update({ run: { status: 'ended', output: '', failure: refusal } });

    const { document } = this;
    const show = (run: Run): void => {
      if (document === this.document) this.update({ run });
    };
    let output = '';
    let frame = 0;
    show({ status: 'running', output });
    worker.limitTo(COMPILE_SECONDS);
    const outcome = await worker.ask<Thrown>({ type: 'run' }, (event) => {
      if (event.type === 'started') worker.limitTo(RUN_SECONDS);
      if (event.type === 'printed') output += event.text;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => show({ status: 'running', output }));
    });
    cancelAnimationFrame(frame);
    show({ status: 'ended', output, thrown: outcome.result, failure: runFailure(outcome) });
  }
}
