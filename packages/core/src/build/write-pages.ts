import type { OwnedRoute } from '../content/collect.ts';
import type { Staging } from '../output/staging.ts';
import type { Pool } from '../pool/pool.ts';
import type { RenderContext, RenderJob } from '../render/render-job.ts';
import type { RenderResult } from '../render/render-route.ts';
import { hash } from '../util/hash.ts';

export interface WrittenPages {
  results: Map<OwnedRoute, RenderResult>;
  /** How many could not be taken over from the last output. */
  rendered: number;
}

/** Renders the pages whose input has changed, and links the others. */
export async function writePages(
  projectKey: string,
  context: RenderContext,
  jobs: RenderJob[],
  staging: Staging,
  pool: Pool,
): Promise<WrittenPages> {
  const contextKey = hash(projectKey, JSON.stringify({ ...context, paths: [...context.paths] }));
  const results = new Map<OwnedRoute, RenderResult>();
  const keys = jobs.map((job) => hash(contextKey, JSON.stringify(job)));
  const { units, linking } = staging.reuse<RenderResult>(keys);
  const waiting = jobs.flatMap((job, index) => {
    const kept = units[index];
    if (kept) results.set(job.route, kept);
    return kept ? [] : { key: keys[index]!, job };
  });
  // With nothing to wait for, the workers get their first batches before the caller goes on.
  if (linking) await linking;
  const fresh = await pool.run(
    'render',
    { context, folder: staging.folder },
    waiting.map(({ job }) => job),
  );
  for (const [index, { key, job }] of waiting.entries()) {
    results.set(job.route, fresh[index]!);
    staging.record(key, fresh[index]!);
  }
  return { results, rendered: waiting.length };
}
