import path from 'node:path';
import { localId } from '../api/catalog.ts';
import type { ApiType } from '../api/types.ts';
import { partFile, provenance, type Part } from '../library.ts';
import type { Rule } from '../rules/types.ts';
import { readReplaceable } from '../snapshots.ts';
import { didYouMean, error, Fault, matcher } from '../workspace.ts';
import { isStored, store, type Job } from './job.ts';

/** A pattern that matches nothing is most likely misspelt, and would let through what it was meant to hide. */
function reportIdle({ problems }: Job, part: Part, patterns: string[], names: string[]): void {
  for (const pattern of patterns.filter((candidate) => !names.some(matcher([candidate])))) {
    const problem = error(`"${pattern}" in ${part}.exclude matches nothing.`, didYouMean(pattern, names, 'Remove it.'));
    problems.push({ ...problem, severity: 'warning' });
  }
}

const namesOf = (type: ApiType, member?: string): string[] =>
  [type.id, localId(type)].map((name) => (member ? `${name}.${member}` : name));

async function readApi(job: Job): Promise<ApiType[] | undefined> {
  const { api } = job.workspace.options;
  if (!api) return undefined;
  const project = await job.compiler.library();
  const nameOf = (file: string): string => path.parse(file).name;
  const available = project.needs.filter((file) => file.endsWith('.dll')).map(nameOf);
  const missing = api.assemblies?.find((name) => !available.includes(name));
  if (missing) {
    throw new Fault(
      `The library brings no assembly "${missing}".`,
      didYouMean(missing, available, 'Mend api.assemblies.'),
    );
  }
  const assemblies = api.assemblies ?? project.assemblies.map(nameOf);
  const all = await job.compiler.request<ApiType[]>({ api: { ...api, project: project.file, assemblies } });

  const names = all.flatMap((type) => [...namesOf(type), ...type.members.flatMap(({ name }) => namesOf(type, name))]);
  reportIdle(job, 'api', api.exclude, names);
  const isExcluded = matcher(api.exclude);
  const gone = all.filter((type) => namesOf(type).some(isExcluded));
  return all
    .filter(
      (type) => !gone.some(({ id, namespace }) => namespace === type.namespace && `${type.id}.`.startsWith(`${id}.`)),
    )
    .map((type) => ({ ...type, members: type.members.filter(({ name }) => !namesOf(type, name).some(isExcluded)) }));
}

async function readRules(job: Job): Promise<Rule[] | undefined> {
  const { diagnostics } = job.workspace.options;
  if (!diagnostics) return undefined;
  const { analyzers } = await job.compiler.library();
  const all = await job.compiler.request<Rule[]>({ rules: { analyzers } });
  reportIdle(
    job,
    'diagnostics',
    diagnostics.exclude,
    all.map(({ id }) => id),
  );
  const isExcluded = matcher(diagnostics.exclude);
  return all.filter(({ id }) => !isExcluded(id));
}

/** Writes or compares the snapshots of the library's types and rules. */
export async function refreshLibrary(job: Job): Promise<void> {
  const { workspace } = job;
  for (const [part, read] of [
    ['api', readApi],
    ['diagnostics', readRules],
  ] as const) {
    const file = partFile(workspace, part);
    // Stops at a snapshot from a later release.
    readReplaceable<Record<Part, unknown>>(workspace, file, part);
    const content = await read(job);
    const snapshot = content && { ...provenance(workspace, part), [part]: content };
    if (!job.checking) store(job, file, snapshot);
    else if (!isStored(job, file, snapshot)) {
      job.problems.push(error('This snapshot is stale.', 'Run "mapdocs dotnet update".', { file }));
    }
  }
}
