import path from 'node:path';
import { hash } from '@mapdocs/core';
import type { Api, ApiMember, ApiType } from './api/types.ts';
import type { Rule } from './rules/types.ts';
import { readSnapshot, snapshotFolder } from './snapshots.ts';
import { Fault, libraryName, type Workspace } from './workspace.ts';

interface Parts {
  api: Api;
  diagnostics: { diagnostics: Rule[] };
}

export type Part = keyof Parts;

export type LibrarySnapshot<Name extends Part> = { format: number; library: string; options: string } & Parts[Name];

export const partFile = (workspace: Workspace, part: Part): string =>
  path.join(snapshotFolder(workspace), `${part}.json`);

function apiSettings({ options: { api } }: Workspace): unknown {
  if (!api) return false;
  const released = [api.assemblies, api.exclude, api.xmlDocs, api.defaults];
  const history = api.earlierVersions.length > 0 && [api.earlierVersions, api.version];
  const later = [api.include.length > 0 && api.include, api.frameworks, api.checkExamples, history];
  // A snapshot of format 1 stays current for as long as no later option is set.
  return later.some(Boolean) ? [...released, ...later] : released;
}

/** What a snapshot was made from, so that a build can tell without .NET that the config has moved on. */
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

/** The same object for as long as the snapshot is unchanged. */
export function readApi(workspace: Workspace): Api {
  if (!workspace.options.api) return NO_API;
  const snapshot = readCurrent(workspace, 'api');
  if (snapshot.format > 1) return snapshot;
  if (!migrated.has(snapshot)) migrated.set(snapshot, fromFormat1(workspace, snapshot.api));
  return migrated.get(snapshot)!;
}

/** Format 1 only lacks the help links. */
export const readRules = (workspace: Workspace): Rule[] =>
  workspace.options.diagnostics ? readCurrent(workspace, 'diagnostics').diagnostics : [];
