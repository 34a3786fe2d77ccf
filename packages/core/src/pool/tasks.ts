import type { Project } from '../config/load-project.ts';
import { compileToCache, type CompileJob, type PageSummary } from '../pages/compile.ts';
import type { RenderContext, RenderJob } from '../render/render-job.ts';
import { renderToFolder, type RenderResult } from '../render/render-route.ts';

/** Each task takes something that all its jobs share, and one job. All of it is plain data. */
export interface Tasks {
  compile: { shared: undefined; job: CompileJob; result: PageSummary };
  render: { shared: { context: RenderContext; folder: string }; job: RenderJob; result: RenderResult };
}

export type TaskName = keyof Tasks;

type Handlers = {
  [Name in TaskName]: (
    project: Project,
    shared: Tasks[Name]['shared'],
    job: Tasks[Name]['job'],
  ) => Promise<Tasks[Name]['result']>;
};

const handlers: Handlers = {
  compile: (project, _shared, job) => compileToCache(project, job),
  render: (project, { context, folder }, job) => renderToFolder(project, context, job, folder),
};

export async function runBatch<Name extends TaskName>(
  project: Project,
  task: Name,
  shared: Tasks[Name]['shared'],
  jobs: Tasks[Name]['job'][],
): Promise<Tasks[Name]['result'][]> {
  const results = [];
  for (const job of jobs) results.push(await handlers[task](project, shared, job));
  return results;
}
