import path from 'node:path';
import type { Bundle } from '../steps/4-bundle/bundle.ts';
import { staticDir, type OwnedRoute } from '../steps/2-routes/collect.ts';
import type { Staging } from '../steps/7-output/staging.ts';
import type { Pool } from '../pool/pool.ts';
import type { RenderContext, RenderJob } from '../steps/5-render/render-job.ts';
import type { RenderResult } from '../steps/5-render/render-route.ts';
import type { Problem } from '../../shared/types/problem.ts';
import { hash } from '../util/hash.ts';
import type { Pipeline } from './pipeline.ts';

export interface WrittenPages {
  results: Map<OwnedRoute, RenderResult>;
  /** How many could not be taken over from the last output. */
  rendered: number;
}

/** Renders the pages whose input has changed, and links the others. */
export async function writePages(
  pipeline: Pipeline,
  context: RenderContext,
  staging: Staging,
  pool: Pool,
): Promise<WrittenPages> {
  const contextKey = hash(pipeline.session.key.value, JSON.stringify({ ...context, paths: [...context.paths] }));
  const results = new Map<OwnedRoute, RenderResult>();
  const changed: { key: string; job: RenderJob }[] = [];
  for (const route of pipeline.content.routes.values()) {
    const job = pipeline.renderJob(route);
    if (!job) continue;
    const key = hash(contextKey, JSON.stringify(job));
    const kept = staging.reuse<RenderResult>(key);
    if (kept) results.set(route, kept);
    else changed.push({ key, job });
  }
  const jobs = changed.map(({ job }) => job);
  const fresh = await pool.run('render', { context, folder: staging.folder }, jobs);
  for (const [index, { key, job }] of changed.entries()) {
    results.set(job.route, fresh[index]!);
    staging.record(key, fresh[index]!);
  }
  return { results, rendered: changed.length };
}

/** Copies the bundle, the pages' assets and `static/`, in order of precedence. */
export function copyFiles(pipeline: Pipeline, bundle: Bundle | undefined, staging: Staging): Problem[] {
  const problems: Problem[] = [];
  for (const name of bundle?.files ?? []) staging.copy(name, path.join(bundle!.folder, name));
  for (const { assets = [] } of new Set(pipeline.summaries.values())) {
    for (const asset of assets) staging.copy(asset.path, asset.file);
  }
  for (const name of pipeline.content.staticFiles) {
    const file = path.join(staticDir(pipeline.session.project.site), name);
    if (staging.has(name)) {
      const message = 'This file is left out, since a page has the same path.';
      problems.push({ severity: 'warning', file, message, remedy: 'Rename or remove one of them.' });
    } else staging.copy(name, file);
  }
  return problems;
}
