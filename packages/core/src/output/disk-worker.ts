import { parentPort } from 'node:worker_threads';
import { runDiskJob, type DiskJob } from './disk-jobs.ts';

parentPort!.on('message', (job: DiskJob) => {
  runDiskJob(job);
  parentPort!.postMessage('done');
});
