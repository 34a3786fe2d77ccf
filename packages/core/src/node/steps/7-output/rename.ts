import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { errorCode, fail } from '../../util/problems.ts';

const RETRY_DELAYS_MS = [50, 100, 200, 400, 800, 1600];

const MOUNTED = {
  message: 'build/ cannot be replaced, since it or .mapdocs/ is a mount point or lies on another file system.',
  remedy: "Mount the site's whole folder instead, or copy build/ to the mount after the build.",
};

const IN_USE = {
  message: 'build/ cannot be replaced, since another program is using it or its permissions forbid it.',
  remedy: 'Close whatever has build/ or a file in it open, such as a terminal or a server, and build again.',
};

/** On Windows a rename fails while a virus scanner or an indexer has a file of the folder open, which is brief. */
export async function renameOutput(from: string, to: string): Promise<void> {
  for (const delay of [...RETRY_DELAYS_MS, undefined]) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const code = errorCode(error) ?? '';
      if (code === 'EXDEV') fail(MOUNTED);
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
      if (delay === undefined) fail(code === 'EBUSY' && process.platform !== 'win32' ? MOUNTED : IN_USE);
      await setTimeout(delay);
    }
  }
}
