import path from 'node:path';
import { addInput, isInPackage, type Inputs } from './inputs.ts';
import { listenToReads } from './read-hooks.ts';

/** The lockfile stands for the files of packages, and the cache is no input. */
const isIgnored = (file: string): boolean => isInPackage(file) || file.split(path.sep).includes('.mapdocs');

/**
 * Adds to `inputs` the files and environment variables that this thread reads while `task` runs. That includes the
 * reads of other tasks that run meanwhile, which can cost a cache hit but never gives a stale result.
 */
export async function observeReads<Result>(inputs: Inputs, task: () => Promise<Result>): Promise<Result> {
  const stop = listenToReads((kind, name) => {
    if (kind === 'env' || !isIgnored(name)) addInput(inputs, kind, name);
  });
  try {
    return await task();
  } finally {
    stop();
  }
}
