import { existsSync } from 'node:fs';
import path from 'node:path';

/**
 * Finds an installed program. Without it, the tests that need it are skipped with a hint, except in CI, where they fail.
 * Use as `describe.skipIf(!program)`.
 */
export function findProgram(names: string[], howToGet: string, override?: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), '/usr/sbin'];
  const files = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = override ?? files.flatMap((file) => [file, `${file}.exe`]).find(existsSync);
  if (found) return found;
  const message = `${names[0]} is not installed. ${howToGet}`;
  if (process.env.CI === 'true') throw new Error(message);
  console.warn(`Skipping tests: ${message}`);
  return undefined;
}
