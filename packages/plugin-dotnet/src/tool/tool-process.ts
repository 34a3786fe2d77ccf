import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Fault } from '../workspace.ts';
import { ENVIRONMENT } from './dotnet.ts';

type Reply = { result?: unknown; error?: string; step?: 'run' };

/** Sets the tool's replies apart from anything that an example writes to the raw stream. */
const MARK = '@mapdocs ';

/** A new process first has to load the compiler and the generators, which is not the example's fault. */
const WARM_UP_SECONDS = 30;

/** One warm process that answers request after request, and is started anew after a crash or a hang. */
export class ToolProcess {
  private child?: ChildProcessWithoutNullStreams;
  private listener?: { reply(reply: Reply): void; end(reason: string): void };

  constructor(
    private readonly assembly: string,
    private readonly cwd: string,
    private readonly timeout: number,
  ) {}

  private start(): ChildProcessWithoutNullStreams {
    const child = spawn('dotnet', [this.assembly], { cwd: this.cwd, env: ENVIRONMENT });
    let errors = '';
    // A stack overflow prints every frame; the first line says enough.
    child.stderr.on('data', (data: Buffer) => (errors ||= data.toString()));
    child.stdin.on('error', () => {});
    createInterface(child.stdout).on('line', (line) => {
      if (this.child === child && line.startsWith(MARK)) this.listener?.reply(JSON.parse(line.slice(MARK.length)));
    });
    child.on('close', (code, signal) => {
      if (this.child !== child) return;
      this.child = undefined;
      this.listener?.end(errors.trim().split('\n')[0] || `It ended with ${signal ?? `code ${code}`}.`);
    });
    return child;
  }

  /** One at a time. */
  request<Result>(request: object): Promise<Result> {
    let timer: NodeJS.Timeout;
    return new Promise<Result>((resolve, reject) => {
      let running = false;
      const fail = (what: string): void => {
        const remedy = running
          ? 'Mend it, or mark it "norun".'
          : 'A generator or analyzer cannot take this input. Change it.';
        reject(new Fault(`${running ? 'The example' : 'The compiler'} ${what}`, remedy));
      };
      const allow = (seconds: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          this.stop();
          fail(`did not finish within ${seconds} s (examples.timeout).`);
        }, seconds * 1000);
      };
      const { timeout } = this;
      allow(this.child ? timeout : timeout + WARM_UP_SECONDS);
      this.listener = {
        end: (reason) => fail(`crashed: ${reason}`),
        reply({ result, error, step }) {
          if (step) {
            running = true;
            allow(timeout);
          } else if (error)
            reject(new Fault(error, running ? 'Mend it, or mark it "norun".' : 'Mend that, and run again.'));
          else resolve(result as Result);
        },
      };
      this.child ??= this.start();
      this.child.stdin.write(`${JSON.stringify(request)}\n`);
    }).finally(() => {
      clearTimeout(timer);
      this.listener = undefined;
    });
  }

  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }
}
