import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { afterAll, vi } from 'vitest';
import { request } from '../support/request.ts';
import { findProgram } from '../support/tools.ts';

export const nginx = findProgram(['nginx'], 'Install it (on Debian: apt-get install nginx-light).');

const servers: ChildProcess[] = [];
afterAll(() => servers.forEach((server) => server.kill()));

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs nginx with `recipe`, of which only the port and the root are replaced, and resolves to its origin. */
export async function startNginx(recipe: string, root: string, workDir: string) {
  const address = `127.0.0.1:${await freePort()}`;
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `
    daemon off;
    pid nginx.pid;
    ${process.getuid?.() === 0 ? `user ${os.userInfo().username};` : ''}
    events {}
    http {
      include /etc/nginx/mime.types;
      default_type application/octet-stream;
      access_log off;
      ${temporary.join('\n')}
      ${recipe.replace('listen 80;', `listen ${address};`).replace('root /var/www/docs;', `root "${root}";`)}
    }`;
  fs.writeFileSync(path.join(workDir, 'nginx.conf'), main);
  const server = spawn(nginx!, ['-p', workDir, '-c', 'nginx.conf', '-e', 'stderr']);
  servers.push(server);
  let output = '';
  server.stderr.on('data', (data) => (output += data));
  const origin = `http://${address}`;
  await vi.waitFor(() => request(origin, '/').catch(() => Promise.reject(new Error(`No answer: ${output}`))), 15_000);
  return origin;
}
