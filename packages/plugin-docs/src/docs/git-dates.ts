import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Problem } from '@mapdocs/core';

async function git(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)('git', args, { cwd, maxBuffer: 2 ** 30 })).stdout;
}

/** The dev server asks again after every edit, and only a commit changes the answer. */
const walks = new Map<string, { head: string; dates: Map<string, string> }>();

async function walkLog(root: string, folders: string[]): Promise<Map<string, string>> {
  const options = ['-z', '--name-only', '--no-renames', '--no-show-signature', '--format=%x01%ct'];
  const dates = new Map<string, string>();
  const log = await git(root, '--literal-pathspecs', 'log', ...options, '--', ...folders);
  for (const commit of log.split('\x01').slice(1)) {
    const [seconds, ...names] = commit.split(/\0\n?/);
    const date = new Date(Number(seconds) * 1000).toISOString();
    for (const name of names) if (!dates.has(name)) dates.set(name, date);
  }
  return dates;
}

/** Gives the date of a file's last commit, from one walk of the log. */
export async function loadGitDates(
  siteDir: string,
  folders: string[],
  problems: Problem[],
): Promise<(file: string) => string | undefined> {
  try {
    const answer = await git(siteDir, 'rev-parse', '--show-toplevel', '--is-shallow-repository', 'HEAD');
    const [root = '', isShallow, head = ''] = answer.split('\n');
    if (isShallow === 'true') {
      const message = 'This clone is shallow, so older pages get the date of its first commit.';
      problems.push({ severity: 'warning', message, remedy: 'Fetch the whole history: git fetch --unshallow' });
    }
    const inRepository = (file: string) =>
      path.relative(root, fs.existsSync(file) ? fs.realpathSync.native(file) : file).replaceAll(path.sep, '/');
    const inside = folders.map((folder) => inRepository(folder) || '.').filter((folder) => !folder.startsWith('..'));
    const key = [root, ...inside].join('\0');
    if (walks.get(key)?.head !== head) walks.set(key, { head, dates: await walkLog(root, inside) });
    const { dates } = walks.get(key)!;
    return (file) => dates.get(inRepository(file));
  } catch {
    const message = 'Pages have no date of their last update, since git finds no commit here.';
    problems.push({ severity: 'warning', message, remedy: 'Build from a git clone, or turn off showLastUpdateTime.' });
    return () => undefined;
  }
}
