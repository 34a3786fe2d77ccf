import path from 'node:path';
import { relativeTo } from './files.ts';
import { Fault } from './problems.ts';
import type { Workspace } from './workspace.ts';

/** The latest format of each kind of snapshot. Raise one when its content changes, and go on reading the older ones. */
export const FORMATS = { api: 2, diagnostics: 2, examples: 1 };

type Kind = keyof typeof FORMATS;

export const snapshotFolder = ({ dir, options }: Workspace): string => path.join(dir, 'snapshots', options.id ?? '');

/** Each page has its own file, so that authors of different pages never touch the same one. */
export function examplesSnapshot(workspace: Workspace, page: string): string {
  const name = relativeTo(workspace.dir, page).replaceAll('../', '__/');
  return path.join(snapshotFolder(workspace), 'examples', `${name}.json`);
}

/** A snapshot of the API or the rules has its own `format`, which overrides the one for examples. */
export const serialize = (snapshot: object): string =>
  `${JSON.stringify({ format: FORMATS.examples, ...snapshot }, null, 2)}\n`;

/** A snapshot from a later release must not be overwritten, as a damaged one may be. */
class NewerFormat extends Fault {}

function parse(text: string, file: string, key: Kind): unknown {
  let data: Record<string, unknown> | undefined;
  try {
    data = JSON.parse(text);
  } catch {
    // This is reported below, with every other kind of damage.
  }
  const format = typeof data?.format === 'number' ? data.format : 0;
  if (format > FORMATS[key]) {
    const message = `This snapshot has format ${format}, and this release reads up to ${FORMATS[key]}.`;
    throw new NewerFormat(message, 'Upgrade @mapdocs/plugin-dotnet.', { file });
  }
  const requiredKeys = key === 'api' && format > 1 ? [key, 'assemblies', 'releases'] : [key];
  const isComplete = requiredKeys.every((name) => data?.[name] && typeof data[name] === 'object');
  if (format >= 1 && isComplete) return data;
  throw new Fault('This snapshot is damaged.', 'Run "mapdocs dotnet update" to write it again.', { file });
}

const parsed = new Map<string, { text: string; data: unknown }>();

/** Gives the same object for as long as the file is unchanged. `key` names the part that holds the content. */
export function readSnapshot<Snapshot>(workspace: Workspace, file: string, key: keyof Snapshot & Kind) {
  const text = workspace.read(file);
  if (text === undefined) return undefined;
  if (parsed.get(file)?.text !== text) parsed.set(file, { text, data: parse(text, file, key) });
  return parsed.get(file)?.data as Snapshot;
}

/** A damaged snapshot counts as none here, since the command is about to replace the file. */
export function readReplaceable<Snapshot>(workspace: Workspace, file: string, key: keyof Snapshot & Kind) {
  try {
    return readSnapshot<Snapshot>(workspace, file, key);
  } catch (thrown) {
    if (thrown instanceof NewerFormat || !(thrown instanceof Fault)) throw thrown;
    return undefined;
  }
}
