import { parentPort, workerData } from 'node:worker_threads';
import type { Problem } from '../../shared/types/problem.ts';
import type { Site } from '../../shared/types/site.ts';
import type { BundledModule } from '../steps/1-config/bundle-module.ts';
import { openProject } from '../steps/1-config/load-project.ts';
import { toProblems } from '../util/problems.ts';
import { runBatch, type BatchResult, type TaskName, type Tasks } from './tasks.ts';

/** What a worker needs to open the same project as the main thread. */
export interface WorkerData {
  dir: string;
  mode: Site['mode'];
  configModule: BundledModule;
}

export interface Request {
  task: TaskName;
  /** It is left out where it is the same as in the request before. */
  shared?: Tasks[TaskName]['shared'];
  jobs: Tasks[TaskName]['job'][];
}

export type Reply = (BatchResult & { problems?: undefined }) | { problems: Problem[] };

const { dir, mode, configModule } = workerData as WorkerData;
const project = openProject(dir, mode, configModule);
let shared: Request['shared'];
let queue: Promise<unknown> = project;

async function answer(request: Request): Promise<Reply> {
  try {
    shared = request.shared ?? shared;
    return await runBatch(await project, request.task, shared, request.jobs);
  } catch (error) {
    return { problems: toProblems(error) };
  }
}

parentPort!.on('message', (request: Request) => {
  queue = queue.then(async () => parentPort!.postMessage(await answer(request)));
});
