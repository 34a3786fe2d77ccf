import path from 'node:path';
import { judge } from '../examples/judge.ts';
import { planPage } from '../examples/plan.ts';
import type { Example, ExamplesSnapshot, Result } from '../examples/types.ts';
import { examplesSnapshot, readReplaceable, snapshotFolder } from '../snapshots.ts';
import {
  error,
  filesIn,
  frozenFolder,
  isLocal,
  libraryName,
  problemOf,
  relativeTo,
  type Workspace,
} from '../workspace.ts';
import { isStored, store, type Job } from './job.ts';

const read = (workspace: Workspace, file: string) => readReplaceable<ExamplesSnapshot>(workspace, file, 'examples');

const allSnapshots = (workspace: Workspace): string[] =>
  filesIn(path.join(snapshotFolder(workspace), 'examples'), /\.mdx?\.json$/);

function show(
  { dir }: Workspace,
  { file, line }: Example,
  { diagnostics = [], generated = {}, output, thrown }: Result,
): void {
  const lines = [
    ...diagnostics.map(({ severity, id, message }) => `${severity} ${id}: ${message}`),
    ...Object.entries(generated).flatMap(([name, code]) => [`// ${name}`, ...code]),
    ...(output ? ['// Output', ...output] : []),
    ...(thrown ? [`// Throws ${thrown.type}: ${thrown.message}`] : []),
  ];
  console.log(
    `\n── ${relativeTo(dir, file)}:${line}\n${lines.join('\n') || 'Compiles clean, and generates nothing new.'}`,
  );
}

/** Compiles the examples of pages, and writes or compares their snapshots. */
export class ExamplesRun {
  total = 0;
  compiled = 0;
  /** By key. A translated or moved page finds its results here. */
  private readonly known = new Map<string, Result>();
  private readonly library: string;

  constructor(private readonly job: Job) {
    const { workspace } = job;
    this.library = libraryName(workspace.options);
    // A local library changes without a new version, so no stored result can be trusted.
    if (job.force || isLocal(workspace.options)) return;
    for (const snapshot of allSnapshots(workspace).map((file) => read(workspace, file))) {
      if (snapshot?.library !== this.library) continue;
      for (const [key, result] of Object.entries(snapshot.examples)) this.known.set(key, result);
    }
  }

  private async resultOf(example: Example): Promise<Result | undefined> {
    if (this.known.has(example.key)) return this.known.get(example.key);
    const { compiler, problems } = this.job;
    await compiler.library();
    try {
      this.compiled++;
      const result = await compiler.compile(example);
      this.known.set(example.key, result);
      return result;
    } catch (thrown) {
      problems.push(problemOf(thrown, example));
      return undefined;
    }
  }

  async page(page: string): Promise<void> {
    const { workspace, problems, checking } = this.job;
    const plan = planPage(workspace, page);
    const before = problems.length;
    problems.push(...plan.problems);
    const file = examplesSnapshot(workspace, page);
    const stored = read(workspace, file);
    // A released docs version keeps the results of the library that it was written for.
    const isCurrent = stored?.library === this.library;
    const frozen = frozenFolder(workspace, page) && (!isCurrent || isLocal(workspace.options)) ? stored : undefined;
    const command = `mapdocs dotnet update ${relativeTo(workspace.dir, page)}`;
    const examples: Record<string, Result> = {};

    for (const example of plan.blocks.flatMap((block) => block.example ?? [])) {
      this.total++;
      const result = frozen?.examples[example.key] ?? (await this.resultOf(frozen ? pin(example, frozen) : example));
      const old = frozen || isCurrent ? stored?.examples[example.key] : undefined;
      // A restore that fails today does not cost the result of yesterday.
      const kept = result ?? old;
      if (kept) examples[example.key] = kept;
      if (!result) continue;
      if (this.job.show) show(workspace, example, result);
      const faults = judge(example, result, workspace.dir);
      problems.push(...faults);
      if (!checking || faults.length > 0) continue;
      if (!old) problems.push(error('This example has no current snapshot.', `Run "${command}".`, example));
      else if (JSON.stringify(old) !== JSON.stringify(result)) {
        problems.push(error('The snapshot of this example is stale.', `Run "${command} --force".`, example));
      }
    }

    const snapshot =
      Object.keys(examples).length > 0 ? { library: frozen?.library ?? this.library, examples } : undefined;
    if (!checking) store(this.job, file, snapshot);
    else if (problems.length === before && !isStored(this.job, file, snapshot)) {
      problems.push(error('This snapshot no longer matches its page.', `Run "${command}".`, { file }));
    }
  }

  /** Deals with the snapshots of pages that are gone. */
  sweep(pages: string[]): void {
    const { workspace, problems, checking } = this.job;
    const used = new Set(pages.map((page) => examplesSnapshot(workspace, page)));
    for (const file of allSnapshots(workspace).filter((candidate) => !used.has(candidate))) {
      if (checking)
        problems.push(error('The page of this snapshot is gone.', 'Run "mapdocs dotnet update".', { file }));
      else store(this.job, file, undefined);
    }
  }
}

/** An edited example of a released docs version is compiled with the package version that its page was. */
function pin(example: Example, { library }: ExamplesSnapshot): Example {
  if (!/^\S+ \d/.test(library)) return example;
  const packages = [...library.split(', ').map((entry) => entry.replace(' ', '@')), ...example.assembly.packages];
  return { ...example, key: `${example.key} ${library}`, assembly: { ...example.assembly, packages } };
}
