import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Reading, Unpublished } from './read-build.ts';

/** Where an assembly's source files are shown. */
export interface Sources {
  /** What a path in the PDB may start with, before its part within the repository. */
  roots: string[];
  url?: string;
}

/** Source Link names raw files. These give the page that shows one, on GitHub, Bitbucket, Azure DevOps, Gitea and GitLab. */
const VIEWERS: [raw: RegExp, page: string][] = [
  [/^https:\/\/raw\.githubusercontent\.com\/([^/]+\/[^/]+)\/(.*)\*$/, 'https://github.com/$1/blob/$2{path}#L{line}'],
  [/^https:\/\/api\.bitbucket\.org\/2\.0\/repositories\/(.*)\*$/, 'https://bitbucket.org/$1{path}#lines-{line}'],
  [/^(.*)\/_apis\/git\/repositories\/([^/]+)\/.*&version=(\w+).*/, '$1/_git/$2?path=/{path}&version=GC$3&line={line}'],
  [/^(.*)\/raw\/commit\/(.*)\*$/, '$1/src/commit/$2{path}#L{line}'],
  [/^(.*)\/raw\/(.*)\*$/, '$1/blob/$2{path}#L{line}'],
  [/^(.*)\*(.*)$/, '$1{path}$2'],
];

/** A remote's URL may hold a token, which must not be published. */
const withoutLogin = (url: string): string => url.replace(/^(https?:\/\/)[^/]*@/, '$1');

export function viewerOfRaw(raw: string): string | undefined {
  const [pattern, page] = VIEWERS.find(([candidate]) => candidate.test(raw)) ?? [];
  return pattern && /^https?:/.test(raw) ? withoutLogin(raw.replace(pattern, page!)) : undefined;
}

/** The page of a file on the repository's default branch. `remote` is as git has it. */
export function viewerOfRepository(remote: string): string | undefined {
  const url = withoutLogin(remote)
    .replace(/^(?:ssh:\/\/)?\w+@ssh\.dev\.azure\.com[:/]v3\/(.*)\//, 'https://dev.azure.com/$1/_git/')
    .replace(/^(?:ssh:\/\/\w+@|git:\/\/)([^/:]+)(?::\d+)?\//, 'https://$1/')
    .replace(/^\w+@([^/:]+):/, 'https://$1/')
    .replace(/(\.git)?\/?$/, '');
  if (!/^https?:\/\//.test(url)) return undefined;
  if (url.includes('/_git/')) return `${url}?path=/{path}&line={line}`;
  return url.includes('//bitbucket.org/') ? `${url}/src/HEAD/{path}#lines-{line}` : `${url}/blob/HEAD/{path}#L{line}`;
}

const slashes = (file: string): string => file.replaceAll('\\', '/');

/** Undefined outside a repository, or without git. */
async function git(folder: string, ...args: string[]): Promise<string | undefined> {
  const result = await promisify(execFile)('git', args, { cwd: folder }).catch(() => undefined);
  return result?.stdout.trim();
}

/** A deterministic build writes this in place of the repository's folder. */
const MAPPED_ROOT = '/_/';

/** A project changes after its last commit, so its links follow the default branch. A built assembly names its commit. */
export async function findSources({ sourceLink = {}, repository }: Reading, project?: string): Promise<Sources> {
  if (project) {
    const folder = path.dirname(project);
    const top = await git(folder, 'rev-parse', '--show-toplevel');
    const remote = repository ?? (await git(folder, 'remote', 'get-url', 'origin'));
    return { roots: top ? [`${top}/`, MAPPED_ROOT] : [MAPPED_ROOT], url: remote && viewerOfRepository(remote) };
  }
  // Longer patterns are those of submodules.
  const [pattern, raw] = Object.entries(sourceLink).sort(([a], [b]) => a.length - b.length)[0] ?? [];
  return pattern && raw
    ? { roots: [slashes(pattern).replace(/\*$/, '')], url: viewerOfRaw(raw) }
    : { roots: [MAPPED_ROOT] };
}

/** Nothing for a file outside the repository, or one that the build wrote. */
export function sourceOf({ roots }: Sources, { place }: Unpublished): string | undefined {
  const file = slashes(place?.file ?? '');
  const root = roots.find((candidate) => file.startsWith(candidate));
  if (!root || /(^|\/)obj\//.test(file.slice(root.length))) return undefined;
  return file.slice(root.length) + (place?.line ? `:${place.line}` : '');
}
