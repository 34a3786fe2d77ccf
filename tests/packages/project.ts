import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PNPM = `"${process.execPath}" "${path.join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs')}"`;

// The test runner's own settings would let a project find the checkout's packages and commands.
const env = {
  ...process.env,
  NO_COLOR: '1',
  NODE_ENV: undefined,
  NODE_PATH: undefined,
  PATH: process.env.PATH?.split(path.delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(path.delimiter),
};

const folders: string[] = [];
const servers: ChildProcess[] = [];
afterAll(() => {
  for (const server of servers) server.kill();
  for (const dir of folders) fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}, 60_000);

/** An empty folder outside the checkout, which has only what is installed into it. It is removed when the test file ends. */
export function createProject() {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-project-')));
  folders.push(dir);

  /** Runs a line in the shell. Resolves to what it printed, and throws if it fails. */
  async function run(command: string, cwd = dir) {
    const child = spawn(command, { cwd, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`${command} exited with ${code}:\n${output}`);
    return output;
  }

  /** Starts an installed script that takes `--host` and `--port`, and resolves to its origin. */
  function listen(script: string, command: string) {
    const args = [path.join('node_modules', script), command, '--host', '127.0.0.1', '--port', '0'];
    const child = spawn(process.execPath, args, { cwd: dir, env });
    servers.push(child);
    return new Promise<string>((resolve, reject) => {
      let output = '';
      child.stderr.on('data', (data) => (output += data));
      child.stdout.on('data', (data) => {
        const origin = /(http:\/\/[\d.]+:\d+)\//.exec((output += data))?.[1];
        if (origin) resolve(origin);
      });
      child.on('close', () => reject(new Error(output)));
    });
  }

  return { dir, run, listen };
}

export type Project = ReturnType<typeof createProject>;
