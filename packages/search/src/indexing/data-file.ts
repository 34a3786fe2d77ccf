import { dataPath } from '../shared/format.ts';
import type { IndexFile } from '../types.ts';

/** 50 bits from two FNV-1a style lanes. Not `node:crypto`, so that an index can be built in a browser too. */
function hashText(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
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
