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
  npm_config_prefer_offline: 'true',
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
  const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-project-')));
  folders.push(parent);
  const dir = path.join(parent, 'project');
  fs.mkdirSync(dir);
  const ownServers: ChildProcess[] = [];

  /** Runs a line in the shell. Resolves to its exit code and to what it printed. */
  async function attempt(command: string) {
    const child = spawn(command, { cwd: dir, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const [code] = await once(child, 'close');
    return { code, output };
  }

  /** Runs a line in the shell. Resolves to what it printed, and throws if it fails. */
  async function run(command: string) {
    const { code, output } = await attempt(command);
    if (code !== 0) throw new Error(`${command} exited with ${code}:\n${output}`);
    return output;
  }

  /** Starts an installed script that takes `--host` and `--port`, and resolves to its origin. */
  function listen(script: string, command: string) {
    const args = [path.join('node_modules', script), command, '--host', '127.0.0.1', '--port', '0'];
    const child = spawn(process.execPath, args, { cwd: dir, env });
    servers.push(child);
    ownServers.push(child);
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

  async function stopServers() {
    const running = ownServers.filter((server) => server.kill());
    await Promise.all(running.map((server) => once(server, 'close')));
  }

  function write(name: string, content: string) {
    const file = path.join(dir, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }

  return { dir, attempt, run, listen, stopServers, write };
}

export type Project = ReturnType<typeof createProject>;
