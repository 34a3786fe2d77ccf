import type { ApiMember, ApiType } from '../api/types.ts';
import type { Compiler } from '../tool/compiler.ts';
import type { Build } from './assemblies.ts';
import { mergeFrameworks } from './frameworks.ts';

/** What the tool tells beyond what a snapshot keeps. */
export interface Unpublished {
  /** It has `<exclude/>` or `[EditorBrowsable(Never)]`. */
  hidden?: boolean;
  /** The file's path is that of the machine that built the assembly. */
  place?: { file: string; line?: number };
}

export type ReadMember = ApiMember & Unpublished;
export type ReadType = Omit<ApiType, 'members'> & Unpublished & { members: ReadMember[] };

/** The tool's answer for one assembly file. */
export interface Reading {
  version?: string;
  repository?: string;
  /** Patterns of paths, each with the pattern of their URLs. */
  sourceLink?: Record<string, string>;
  types: ReadType[];
}

/** Reads each build of an assembly. `first` is the first one's own reading, and `types` are those of all. */
export async function readBuilds(
  compiler: Compiler,
  builds: Build[],
  { xmlDocs, defaults }: { xmlDocs: boolean; defaults: boolean },
): Promise<{ first: Reading; types: ReadType[] }> {
  const project = (await compiler.library()).file;
  const readings: Reading[] = [];
  for (const { file } of builds) {
    const api = { project, file, xmlDocs, defaults: defaults && readings.length === 0 };
    readings.push(await compiler.request<Reading>({ api }));
  }
  const lists = readings.map(({ types }, at) => ({ framework: builds[at]!.framework ?? '', items: types }));
  return { first: readings[0]!, types: mergeFrameworks(lists) };
}
