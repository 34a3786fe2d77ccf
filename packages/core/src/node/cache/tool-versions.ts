import fs from 'node:fs';
import path from 'node:path';
import { changeStamp, contentHash, distFile, listFiles, readIfPresent, statIfPresent } from '../util/files.ts';

const LOCKFILES = ['pnpm-lock.yaml', 'package-lock.json', 'yarn.lock', 'bun.lock'];

function findUpwards(folder: string, names: string[]): string | undefined {
  const found = names.map((name) => path.join(folder, name)).find((file) => fs.existsSync(file));
  return found ?? (path.dirname(folder) === folder ? undefined : findUpwards(path.dirname(folder), names));
}

export const findPackage = (siteDir: string, name: string): string | undefined =>
  findUpwards(siteDir, [path.join('node_modules', name)]);

function packageVersion(root: string): string {
  const text = readIfPresent(path.join(root, 'package.json'))?.toString() ?? '{}';
  if (root.split(path.sep).includes('node_modules')) return text;
  // A linked package changes without a new version.
  const { files = ['.'] } = JSON.parse(text) as { files?: string[] };
  const all = files.flatMap((entry) => {
    const start = path.join(root, entry);
    return statIfPresent(start)?.isDirectory() ? listFiles(start).map((file) => path.join(start, file)) : [start];
  });
  return all.map(changeStamp).join();
}

/** Text that changes whenever Node, mapdocs or a package that the config imports may have changed. */
export function toolVersions(siteDir: string, imports: string[]): string[] {
  const names = imports.map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)![0]);
  const roots = names.flatMap((name) => findPackage(siteDir, name) ?? []);
  const unique = new Set([distFile('..'), ...roots].map((root) => fs.realpathSync(root)));
  const lockfile = findUpwards(siteDir, LOCKFILES);
  return [process.version, lockfile ? contentHash(readIfPresent(lockfile)) : '', ...[...unique].map(packageVersion)];
}
