import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Problem } from '@mapdocs/core';

export interface Commit {
  date: string;
  author?: string;
}

async function git(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)('git', args, { cwd, maxBuffer: 2 ** 30 })).stdout;
}

/** The dev server asks again after every edit, and only a commit changes the answer. */
const walks = new Map<string, { head: string; commits: Map<string, Commit> }>();

async function walkLog(root: string, folders: string[]): Promise<Map<string, Commit>> {
  const options = ['-z', '--name-only', '--no-renames', '--no-show-signature', '--format=%x01%ct%x00%aN'];
  const commits = new Map<string, Commit>();
  const log = await git(root, '--literal-pathspecs', 'log', ...options, '--', ...folders);
  for (const commit of log.split('\x01').slice(1)) {
    const [seconds, author, ...names] = commit.split(/\0\n?/);
    const date = new Date(Number(seconds) * 1000).toISOString();
    for (const name of names) if (!commits.has(name)) commits.set(name, { date, author });
  }
  return commits;
}

/** Gives a file's last commit, from one walk of the log. */
export async function loadLastCommits(
  siteDir: string,
  folders: string[],
  problems: Problem[],
): Promise<(file: string) => Commit | undefined> {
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
    if (walks.get(key)?.head !== head) walks.set(key, { head, commits: await walkLog(root, inside) });
    const { commits } = walks.get(key)!;
    return (file) => commits.get(inRepository(file));
  } catch {
    const message = 'Pages have no date of their last update, since git finds no commit here.';
    problems.push({
      severity: 'warning',
      message,
      remedy: 'Build from a git clone, or turn off showLastUpdateTime and showLastUpdateAuthor.',
    });
    return () => undefined;
  }
}
