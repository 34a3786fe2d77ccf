import type { Problem, Site } from '@mapdocs/core';
import { generatePages } from '../generate.ts';
import type { Options } from '../options.ts';
import { Compiler } from '../tool/compiler.ts';
import { didYouMean, error, problemOf, readText } from '../workspace.ts';
import { ExamplesRun } from './examples.ts';
import type { Job } from './job.ts';
import { refreshLibrary } from './library.ts';
import { findPages } from './pages.ts';

const FLAGS = { update: ['--show', '--force'], check: ['--show'] };

export async function runCommand(
  command: 'update' | 'check',
  args: string[],
  site: Site,
  options: Options,
): Promise<Problem[]> {
  const flags = FLAGS[command];
  const unknown = args.find((arg) => arg.startsWith('-') && !flags.includes(arg));
  if (unknown)
    return [error(`${unknown} is not a known option.`, didYouMean(unknown, flags, `Use ${flags.join(' or ')}.`))];

  const started = performance.now();
  const paths = args.filter((arg) => !flags.includes(arg));
  const workspace = { dir: site.dir, options, read: readText };
  const checking = command === 'check';
  const compiler = new Compiler(workspace, site.cacheDir);
  const force = checking || args.includes('--force');
  const job: Job = { workspace, compiler, checking, force, show: args.includes('--show'), problems: [] };
  try {
    const pages = findPages(workspace, paths);
    if (paths.length === 0) await refreshLibrary(job);
    const examples = new ExamplesRun(job);
    for (const page of pages) await examples.page(page);
    if (paths.length === 0) examples.sweep(pages);
    // The faults of overlays, which a build would find as well. A stale snapshot has been reported already.
    job.problems.push(...generatePages(workspace).problems.filter(({ file = '' }) => pages.includes(file)));
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(
      `${examples.total} example${examples.total === 1 ? '' : 's'}, ${examples.compiled} compiled, in ${seconds} s.`,
    );
  } catch (thrown) {
    job.problems.push(problemOf(thrown));
  } finally {
    await compiler.close();
  }
  return job.problems;
}
