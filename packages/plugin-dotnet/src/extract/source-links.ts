import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import type { AssemblyInfo, ToolOnly } from './read-build.ts';

/** Where an assembly's source files are shown. */
export interface Sources {
  /** A path in the PDB starts with one of these, and goes on with its part within the repository. */
  roots: string[];
  url?: string;
}

/** Source Link names raw files. The first rule that matches such a URL gives the page that shows the file. */
const VIEWERS = {
  gitHub: {
    raw: /^https:\/\/raw\.githubusercontent\.com\/(?<repository>[^/]+\/[^/]+)\/(?<commit>.*)\*$/,
    page: 'https://github.com/$<repository>/blob/$<commit>{path}#L{line}',
  },
  bitbucket: {
    raw: /^https:\/\/api\.bitbucket\.org\/2\.0\/repositories\/(?<folder>.*)\*$/,
    page: 'https://bitbucket.org/$<folder>{path}#lines-{line}',
  },
  azureDevOps: {
    raw: /^(?<project>.*)\/_apis\/git\/repositories\/(?<repository>[^/]+)\/.*&version=(?<commit>\w+).*/,
    page: '$<project>/_git/$<repository>?path=/{path}&version=GC$<commit>&line={line}',
  },
  gitea: {
    raw: /^(?<repository>.*)\/raw\/commit\/(?<commit>.*)\*$/,
    page: '$<repository>/src/commit/$<commit>{path}#L{line}',
  },
  gitLab: {
    raw: /^(?<repository>.*)\/raw\/(?<commit>.*)\*$/,
    page: '$<repository>/blob/$<commit>{path}#L{line}',
  },
  anyOther: { raw: /^(?<start>.*)\*(?<end>.*)$/, page: '$<start>{path}$<end>' },
};

const AZURE_SSH_REMOTE = /^(?:ssh:\/\/)?\w+@ssh\.dev\.azure\.com[:/]v3\/(?<project>.*)\//;
const SSH_OR_GIT_REMOTE = /^(?:ssh:\/\/\w+@|git:\/\/)(?<host>[^/:]+)(?::\d+)?\//;
/** This is git's short form of SSH, as in `git@github.com:acme/jobs.git`. */
const SCP_REMOTE = /^\w+@(?<host>[^/:]+):/;

/** A remote's URL may hold a token, which must not be published. */
const withoutLogin = (url: string): string => url.replace(/^(https?:\/\/)[^/]*@/, '$1');

export function viewerOfRaw(raw: string): string | undefined {
  const viewer = Object.values(VIEWERS).find((candidate) => candidate.raw.test(raw));
  if (!viewer || !/^https?:/.test(raw)) return undefined;
  return withoutLogin(raw.replace(viewer.raw, viewer.page));
}

/** Returns the URL pattern of a file on the repository's default branch, for a remote in any of git's forms. */
export function viewerOfRepository(remote: string): string | undefined {
  const url = withoutLogin(remote)
    .replace(AZURE_SSH_REMOTE, 'https://dev.azure.com/$<project>/_git/')
    .replace(SSH_OR_GIT_REMOTE, 'https://$<host>/')
    .replace(SCP_REMOTE, 'https://$<host>/')
    .replace(/(\.git)?\/?$/, '');
  if (!/^https?:\/\//.test(url)) return undefined;
  if (url.includes('/_git/')) return `${url}?path=/{path}&line={line}`;
  return url.includes('//bitbucket.org/') ? `${url}/src/HEAD/{path}#lines-{line}` : `${url}/blob/HEAD/{path}#L{line}`;
}

const slashes = (file: string): string => file.replaceAll('\\', '/');

/** Resolves to nothing outside a repository, or without git. */
async function git(folder: string, ...args: string[]): Promise<string | undefined> {
  const result = await promisify(execFile)('git', args, { cwd: folder }).catch(() => undefined);
  return result?.stdout.trim();
}

/** A deterministic build writes this in location of the repository's folder. */
const MAPPED_ROOT = '/_/';

/** A project changes after its last commit, so its links follow the default branch. A built assembly names its commit. */
export async function findSources({ sourceLink = {}, repository }: AssemblyInfo, project?: string): Promise<Sources> {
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

/** A file outside the repository, or one that the build wrote, has no page to link to. */
export function sourceOf({ roots }: Sources, { location }: ToolOnly): string | undefined {
  const file = slashes(location?.file ?? '');
  const root = roots.find((candidate) => file.startsWith(candidate));
  if (!root) return undefined;
  const inRepository = file.slice(root.length);
  if (/(^|\/)obj\//.test(inRepository)) return undefined;
  return location?.line ? `${inRepository}:${location.line}` : inRepository;
}
