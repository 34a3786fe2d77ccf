import fs from 'node:fs';
import path from 'node:path';
import { isSafePath } from '../steps/2-routes/output-paths.ts';
import { isInside, statIfPresent } from '../util/files.ts';

/** The path of a file in the folder. A symbolic link that leads out of it counts as missing. */
export function fileWithin(folder: string, name: string): string | undefined {
  const file = path.join(folder, name);
  if (!isSafePath(name) || !statIfPresent(file)?.isFile()) return undefined;
  return isInside(fs.realpathSync(folder), fs.realpathSync(file)) ? file : undefined;
}
