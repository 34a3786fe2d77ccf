import { parentPort, workerData } from 'node:worker_threads';
import { openProject, type ProjectSeed } from '../steps/1-config/load-project.ts';
import type { Problem } from '../../shared/types/problem.ts';
import { toProblems } from '../util/problems.ts';
import { runBatch, type BatchResult, type TaskName, type Tasks } from './tasks.ts';

/** `shared` comes with the first batch of a run only. */
export interface Request {
  task: TaskName;
  shared?: Tasks[TaskName]['shared'];
  jobs: Tasks[TaskName]['job'][];
}

export type Reply = (BatchResult & { problems?: undefined }) | { problems: Problem[] };

const project = openProject(workerData as ProjectSeed);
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
