import { closest } from 'fastest-levenshtein';
import { posix } from 'node:path';
import { nearest } from '../../util/nearest.ts';

const nameOf = (path: string): string =>
  posix
    .basename(path)
    .toLowerCase()
    .replace(/\.mdx?$/, '');

/** The path that `wanted` has probably moved to, been renamed to or is a misspelling of. Names decide, then folders. */
export function suggestPath(wanted: string, paths: string[]): string | undefined {
  const name = nameOf(wanted);
  const names = paths.map(nameOf);
  const holdsName = (other: string) => other.startsWith(name) || (name.length > 3 && other.includes(name));
  const longer = names.filter(holdsName);
  const match = longer.length > 0 ? closest(name, longer) : nearest(name, names);
  const found = paths.filter((_, index) => names[index] === match);
  return found.length > 0 ? closest(wanted, found) : undefined;
}
