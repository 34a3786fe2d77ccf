import fs from 'node:fs';
import path from 'node:path';
import { Fault, relativeTo, type Workspace } from './workspace.ts';

/** Raise it with any change that an older release could not read, and migrate in `parse`. */
const FORMAT = 1;

export const snapshotFolder = ({ dir }: Workspace): string => path.join(dir, 'snapshots');

/** Each page has its own file, so that authors of different pages never touch the same one. */
export function examplesSnapshot(workspace: Workspace, page: string): string {
  const name = relativeTo(workspace.dir, page).replaceAll('../', '__/');
  return path.join(snapshotFolder(workspace), 'examples', `${name}.json`);
}

export const serialize = (snapshot: object): string => `${JSON.stringify({ format: FORMAT, ...snapshot }, null, 2)}\n`;

/** A snapshot from a later release, which must not be overwritten as a damaged one may be. */
class NewerFormat extends Fault {}

function parse(text: string, file: string, key: string): unknown {
  let data: Record<string, unknown> | undefined;
  try {
    data = JSON.parse(text);
  } catch {
    // Reported below, with every other kind of damage.
  }
  if (typeof data?.format === 'number' && data.format > FORMAT) {
    const message = `This snapshot has format ${data.format}, and this release reads up to ${FORMAT}.`;
    throw new NewerFormat(message, 'Upgrade @mapdocs/plugin-dotnet.', { file });
  }
  if (data?.format === FORMAT && data[key] && typeof data[key] === 'object') return data;
  throw new Fault('This snapshot is damaged.', 'Run "mapdocs dotnet update" to write it again.', { file });
}

const parsed = new Map<string, { text: string; data: unknown }>();

/** Gives the same object for as long as the file is unchanged. `key` names the part that holds the content. */
export function readSnapshot<Snapshot>(workspace: Workspace, file: string, key: keyof Snapshot & string) {
  const text = workspace.read(file);
  if (text === undefined) return undefined;
  if (parsed.get(file)?.text !== text) parsed.set(file, { text, data: parse(text, file, key) });
  return parsed.get(file)?.data as Snapshot;
}

/** For a command that is about to replace the file: a damaged snapshot counts as none. */
export function readReplaceable<Snapshot>(workspace: Workspace, file: string, key: keyof Snapshot & string) {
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
