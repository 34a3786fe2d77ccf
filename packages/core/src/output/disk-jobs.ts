import fs from 'node:fs';
import path from 'node:path';
import { remove } from '../util/files.ts';
import { errorCode } from '../util/problems.ts';
import { createNew } from './write-new.ts';

/** Each may be run again after it was cut short. */
export type DiskJob = { remove: string } | { link: string[]; from: string; to: string };

function linkOrCopy(source: string, file: string): void {
  try {
    fs.linkSync(source, file);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw error;
    fs.copyFileSync(source, file, fs.constants.COPYFILE_EXCL);
  }
}

export function runDiskJob(job: DiskJob): void {
  if ('remove' in job) remove(job.remove);
  else for (const name of job.link) createNew(job.to, name, (file) => linkOrCopy(path.join(job.from, name), file));
}
