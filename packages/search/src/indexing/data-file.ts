import { dataPath } from '../shared/format.ts';
import type { IndexFile } from '../types.ts';

/**
 * Joins 25 bits from each of two multiply-and-shift hashes. `node:crypto` is not used, so that an index can be built in
 * a browser too, whose own digests are asynchronous.
 */
function hashText(text: string): string {
  let low = 0x011c9dc5;
  let high = 0x2545f491;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ (low >>> 13) ^ text.charCodeAt(at), 0x2c1b3c6d);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return [low, high].map((lane) => (lane >>> 7).toString(32).padStart(5, '0')).join('');
}

/** Adds a file that is named by its content, and returns its hash. */
export function addDataFile(files: IndexFile[], value: unknown): string {
  const content = JSON.stringify(value);
  const hash = hashText(content);
  files.push({ path: dataPath(hash), content });
  return hash;
}

/** Equal pages, and equal indexes, give the same files. */
export const distinctFiles = (files: IndexFile[]): IndexFile[] => [
  ...new Map(files.map((file) => [file.path, file])).values(),
];
