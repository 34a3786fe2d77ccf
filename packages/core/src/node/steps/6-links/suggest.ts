import { posix } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { nearest } from '../../util/nearest.ts';

/** A shorter name is part of too many others by chance. */
const MIN_CONTAINED_LENGTH = 4;

/** The last segment of a path, without the extension of a file. A number after a dot, as in `v1.2`, is no extension. */
function nameOf(path: string): string {
  const name = posix.basename(path).toLowerCase();
  return path.endsWith('/') ? name : name.replace(/\.[a-z]{2,4}$/, '');
}

/** The path that `wanted` has probably moved to, been renamed to or is a misspelling of. Names decide, then folders. */
export function suggestPath(wanted: string, paths: string[]): string | undefined {
  const name = nameOf(wanted);
  const names = paths.map(nameOf);
  const holdsName = (other: string) =>
    other.startsWith(name) || (name.length >= MIN_CONTAINED_LENGTH && other.includes(name));
  const longer = names.filter(holdsName);
  const match = longer.length > 0 ? closest(name, longer) : nearest(name, names);
  const found = paths.filter((_, index) => names[index] === match);
  return found.length > 0 ? closest(wanted, found) : undefined;
}
