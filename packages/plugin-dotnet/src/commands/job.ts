import fs from 'node:fs';
import type { Problem } from '@mapdocs/core';
import { serialize, writeWhole } from '../snapshots.ts';
import type { Compiler } from '../tool/compiler.ts';
import { didYouMean, error, matcher, type Workspace } from '../workspace.ts';

/** One run of `update` or `check`. */
export interface Job {
  workspace: Workspace;
  compiler: Compiler;
  /** Compare with the snapshots, and write nothing. */
  checking: boolean;
  /** Trust no snapshot. */
  force: boolean;
  show: boolean;
  problems: Problem[];
}

export const isStored = ({ workspace }: Job, file: string, snapshot: object | undefined): boolean =>
  workspace.read(file) === (snapshot && serialize(snapshot));

/** Writes a snapshot, or removes the file if there is none. An unchanged file is not touched. */
export function store(job: Job, file: string, snapshot: object | undefined): void {
  if (isStored(job, file, snapshot)) return;
  if (snapshot) writeWhole(file, serialize(snapshot));
  else fs.rmSync(file);
}

/** A pattern that matches nothing is most likely misspelt, and would let through what it was meant to hide. */
export function reportIdle({ problems }: Job, option: string, patterns: string[], names: string[]): void {
  for (const pattern of patterns.filter((candidate) => !names.some(matcher([candidate])))) {
    const problem = error(`"${pattern}" in ${option} matches nothing.`, didYouMean(pattern, names, 'Remove it.'));
    problems.push({ ...problem, severity: 'warning' });
  }
}
