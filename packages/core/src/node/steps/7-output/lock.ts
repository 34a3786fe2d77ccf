import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { makeCacheFolder } from '../../util/cache-file.ts';
import { remove, statIfPresent } from '../../util/files.ts';
import { errorCode } from '../../util/problems.ts';

const POLL_MS = 100;
const HEARTBEAT_MS = 2000;
/** A process id may have been given to another program, or belong to another machine. Silence tells in both cases. */
const SILENCE_MS = 60_000;

function isAlive(file: string): boolean {
  const [, pid, host] = /^(\d+)@(.*)$/.exec(path.basename(file)) ?? [];
  // A time far in the future is no sign of life either.
  const silence = Math.abs(Date.now() - (statIfPresent(file)?.mtimeMs ?? 0));
  if (!pid || silence > SILENCE_MS) return false;
  if (host !== encodeURIComponent(os.hostname())) return true;
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/**
 * Waits until no other build has the site, and returns a function that lets go of it. Each contender puts down a file
 * of its own and then looks for others, so taking over from a killed build needs no step that two could both make.
 */
export async function lock(folder: string, notice: (text: string) => void): Promise<() => void> {
  const own = path.join(folder, `${process.pid}@${encodeURIComponent(os.hostname())}`);
  for (let attempt = 0; ; attempt++) {
    makeCacheFolder(folder);
    fs.writeFileSync(own, '');
    const others = fs
      .readdirSync(folder)
      .map((name) => path.join(folder, name))
      .filter((file) => file !== own);
    const holder = others.find(isAlive);
    if (!holder) {
      for (const stale of others.filter((file) => fs.existsSync(file))) {
        notice(`Removing the stale lock ${stale}.`);
        remove(stale);
      }
      break;
    }
    remove(own);
    if (attempt === 0) notice(`Another build of this site is running, and holds ${holder}. Waiting for it to end.`);
    await setTimeout(POLL_MS * (1 + Math.random()));
  }
  const heartbeat = setInterval(() => fs.utimes(own, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    remove(own);
  };
}
