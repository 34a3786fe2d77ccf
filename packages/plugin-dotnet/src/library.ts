import path from 'node:path';
import { hash } from '@mapdocs/core';
import type { ApiType } from './api/types.ts';
import type { Rule } from './rules/types.ts';
import { readSnapshot, snapshotFolder } from './snapshots.ts';
import { Fault, libraryName, type Workspace } from './workspace.ts';

interface Parts {
  api: ApiType[];
  diagnostics: Rule[];
}

export type Part = keyof Parts;

export type LibrarySnapshot<Name extends Part> = { library: string; options: string } & Pick<Parts, Name>;

export const partFile = (workspace: Workspace, part: Part): string =>
  path.join(snapshotFolder(workspace), `${part}.json`);

/** What a snapshot was made from, so that a build can tell without .NET that the config has moved on. */
export function provenance({ options }: Workspace, part: Part): { library: string; options: string } {
  const { api, diagnostics } = options;
  const settings =
    part === 'api'
      ? api && [api.assemblies, api.exclude, api.xmlDocs, api.defaults]
      : diagnostics && diagnostics.exclude;
  return { library: libraryName(options), options: hash(JSON.stringify(settings)) };
}

const NOTHING: never[] = [];

/** The library's types or rules. They are the same array for as long as the snapshot is unchanged. */
export function readPart<Name extends Part>(workspace: Workspace, part: Name): Parts[Name] {
  if (!workspace.options[part]) return NOTHING;
  const file = partFile(workspace, part);
  const snapshot = readSnapshot<LibrarySnapshot<Name>>(workspace, file, part);
  const wanted = provenance(workspace, part);
  if (snapshot?.library === wanted.library && snapshot.options === wanted.options)
    return (snapshot as Pick<Parts, Name>)[part];
  const fault = snapshot ? 'was made from another version of the library, or with other options' : 'does not exist yet';
  throw new Fault(`This snapshot ${fault}.`, 'Run "mapdocs dotnet update".', { file });
}
