import fs from 'node:fs';
import path from 'node:path';
import { decodeText } from '@mapdocs/core';

const isFile = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

export const isFolder = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;

export const readText = (file: string): string | undefined =>
  isFile(file) ? decodeText(fs.readFileSync(file)) : undefined;

export const relativeTo = (folder: string, file: string): string =>
  path.relative(folder, file).replaceAll(path.sep, '/');

/** Lists the files in a folder and below it, sorted. `node_modules` and names that start with a dot are left out. */
export function filesIn(folder: string, name: RegExp, skippedFolders: string[] = []): string[] {
  if (skippedFolders.includes(folder) || !isFolder(folder)) return [];
  const entries = fs.readdirSync(folder).filter((entry) => entry !== 'node_modules' && !entry.startsWith('.'));
  return entries.sort().flatMap((entry) => {
    const file = path.join(folder, entry);
    return name.test(entry) && isFile(file) ? file : filesIn(file, name, skippedFolders);
  });
}

/** Writes by renaming, so that neither a killed command nor a dev server meets half a file. */
export function writeAtomically(file: string, text: string): void {
  const temporary = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(temporary, text);
  fs.renameSync(temporary, file);
}
