import path from 'node:path';
import { hash } from '@mapdocs/core';
import type { Api, ApiMember, ApiType } from './api/types.ts';
import { getOrCreate } from './collections.ts';
import { libraryName } from './library-source.ts';
import { Fault } from './problems.ts';
import type { Rule } from './rules/types.ts';
import { readSnapshot, snapshotFolder } from './snapshots.ts';
import type { Workspace } from './workspace.ts';

interface Parts {
  api: Api;
  diagnostics: { diagnostics: Rule[] };
}

export type Part = keyof Parts;

export type LibrarySnapshot<Name extends Part> = { format: number; library: string; options: string } & Parts[Name];

export const partFile = (workspace: Workspace, part: Part): string =>
  path.join(snapshotFolder(workspace), `${part}.json`);

/** Snapshots store a hash of this, so its shape must not change. */
function apiSettings({ options: { api } }: Workspace): unknown {
  if (!api) return false;
  const inFormat1 = [api.assemblies, api.exclude, api.xmlDocs, api.defaults];
  const include = api.include.length > 0 && api.include;
  const history = api.earlierVersions.length > 0 && [api.earlierVersions, api.version];
  const sinceFormat2 = [include, api.frameworks, api.checkExamples, history];
  // A snapshot of format 1 stays current for as long as no later option is set.
  return sinceFormat2.some(Boolean) ? [...inFormat1, ...sinceFormat2] : inFormat1;
}

/** A snapshot records what it was made from, so that a build can tell without .NET that the config has changed. */
export function provenance(workspace: Workspace, part: Part): { library: string; options: string } {
  const { options } = workspace;
  const settings = part === 'api' ? apiSettings(workspace) : options.diagnostics && options.diagnostics.exclude;
  return { library: libraryName(options), options: hash(JSON.stringify(settings)) };
}

export function isCurrent(workspace: Workspace, part: Part, snapshot: LibrarySnapshot<Part> | undefined): boolean {
  const wanted = provenance(workspace, part);
  return snapshot?.library === wanted.library && snapshot.options === wanted.options;
}

function readCurrent<Name extends Part>(workspace: Workspace, part: Name): LibrarySnapshot<Name> {
  const file = partFile(workspace, part);
  const snapshot = readSnapshot<LibrarySnapshot<Part> & Record<Part, unknown>>(workspace, file, part);
  if (isCurrent(workspace, part, snapshot)) return snapshot as LibrarySnapshot<Name>;
  const fault = snapshot ? 'was made from another version of the library, or with other options' : 'does not exist yet';
  throw new Fault(`This snapshot ${fault}.`, 'Run "mapdocs dotnet update".', { file });
}

/** Format 1 had no list of assemblies and no releases, and gave `extends` as one id. */
function fromFormat1({ options }: Workspace, types: ApiType[]): Api {
  const migrate = (member: ApiMember): ApiMember => ({ ...member, extends: member.extends && [member.extends].flat() });
  const names = [...new Set(types.map(({ assembly }) => assembly))];
  // With `api.assemblies`, an assembly may come from any package that the library needs.
  const isOwn = options.api && !options.api.assemblies;
  return {
    assemblies: names.map((name) => (isOwn ? { name, package: options.package, version: options.version } : { name })),
    releases: [],
    api: types.map((type) => ({ ...type, members: type.members.map(migrate) })),
  };
}

const NO_API: Api = { assemblies: [], releases: [], api: [] };
const migrated = new WeakMap<object, Api>();

/** Returns the same object for as long as the snapshot is unchanged, so that callers can cache by it. */
export function readApi(workspace: Workspace): Api {
  if (!workspace.options.api) return NO_API;
  const snapshot = readCurrent(workspace, 'api');
  if (snapshot.format > 1) return snapshot;
  return getOrCreate(migrated, snapshot, () => fromFormat1(workspace, snapshot.api));
}

/** Format 1 only lacks the help links, so it needs no migration. */
export const readRules = (workspace: Workspace): Rule[] =>
  workspace.options.diagnostics ? readCurrent(workspace, 'diagnostics').diagnostics : [];
