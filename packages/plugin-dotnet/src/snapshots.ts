import fs from 'node:fs';
import path from 'node:path';
import { Fault, relativeTo, type Workspace } from './workspace.ts';

/** The latest format of each kind of snapshot. Raise one when its content changes, and go on reading the older ones. */
export const FORMATS = { api: 2, diagnostics: 2, examples: 1 };

type Kind = keyof typeof FORMATS;

export const snapshotFolder = ({ dir, options }: Workspace): string => path.join(dir, 'snapshots', options.id ?? '');

/** Each page has its own file, so that authors of different pages never touch the same one. */
export function examplesSnapshot(workspace: Workspace, page: string): string {
  const name = relativeTo(workspace.dir, page).replaceAll('../', '__/');
  return path.join(snapshotFolder(workspace), 'examples', `${name}.json`);
}

/** A snapshot of another kind than examples names its own format. */
export const serialize = (snapshot: object): string =>
  `${JSON.stringify({ format: FORMATS.examples, ...snapshot }, null, 2)}\n`;

/** A snapshot from a later release, which must not be overwritten as a damaged one may be. */
class NewerFormat extends Fault {}

function parse(text: string, file: string, key: Kind): unknown {
  let data: Record<string, unknown> | undefined;
  try {
    data = JSON.parse(text);
  } catch {
    // Reported below, with every other kind of damage.
  }
  const format = typeof data?.format === 'number' ? data.format : 0;
  if (format > FORMATS[key]) {
    const message = `This snapshot has format ${format}, and this release reads up to ${FORMATS[key]}.`;
    throw new NewerFormat(message, 'Upgrade @mapdocs/plugin-dotnet.', { file });
  }
  const lists = key === 'api' && format > 1 ? [key, 'assemblies', 'releases'] : [key];
  if (format >= 1 && lists.every((list) => data?.[list] && typeof data[list] === 'object')) return data;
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

/** For a command that is about to replace the file: a damaged snapshot counts as none. */
export function readReplaceable<Snapshot>(workspace: Workspace, file: string, key: keyof Snapshot & Kind) {
  try {
    return readSnapshot<Snapshot>(workspace, file, key);
  } catch (thrown) {
    if (thrown instanceof NewerFormat || !(thrown instanceof Fault)) throw thrown;
    return undefined;
  }
}

/** Writes by renaming, so that neither a killed command nor a dev server meets half a file. */
export function writeWhole(file: string, text: string): void {
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, file);
}
