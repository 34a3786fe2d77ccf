import { createHash } from 'node:crypto';

/** 16 hexadecimal characters that name some content. */
export function hash(...parts: (string | Uint8Array)[]): string {
  const hasher = createHash('sha256');
  for (const part of parts) hasher.update(part).update('\0');
  return hasher.digest('hex').slice(0, 16);
}
