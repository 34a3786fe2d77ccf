import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSite } from './site.ts';

export const MAPPERLY_BUILD = fileURLToPath(new URL('../../sites/mapper-docs/build', import.meta.url));

/** Serves a copy of the built Mapperly site until the test file ends, and resolves to its origin. */
export function serveMapperly(): Promise<string> {
  const site = createSite({});
  fs.cpSync(MAPPERLY_BUILD, path.join(site.dir, 'build'), { recursive: true });
  return site.serve();
}
