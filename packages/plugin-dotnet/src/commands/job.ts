import fs from 'node:fs';
import type { Problem } from '@mapdocs/core';
import { writeAtomically } from '../files.ts';
import { didYouMean, warning } from '../problems.ts';
import { serialize } from '../snapshots.ts';
import { Compiler } from '../tool/compiler.ts';
import { wildcardMatcher } from '../wildcards.ts';
import type { Workspace } from '../workspace.ts';

/** One run of `update` or `check`. */
export interface Job {
  workspace: Workspace;
  compiler: Compiler;
  /** A check compares with the snapshots, and writes nothing. */
  checking: boolean;
  /** Every example is compiled, even one that has a current snapshot. */
  force: boolean;
  show: boolean;
  problems: Problem[];
}

export const isStored = ({ workspace }: Job, file: string, snapshot: object | undefined): boolean =>
  workspace.read(file) === (snapshot && serialize(snapshot));

/** Writes a snapshot, or removes the file if there is none. An unchanged file is not touched. */
export function store(job: Job, file: string, snapshot: object | undefined): void {
  if (isStored(job, file, snapshot)) return;
  if (snapshot) writeAtomically(file, serialize(snapshot));
  else fs.rmSync(file);
}

/** A pattern that matches nothing is most likely misspelt, and would let through what it was meant to hide. */
export function reportUnmatched({ problems }: Job, option: string, patterns: string[], names: string[]): void {
  for (const pattern of patterns.filter((candidate) => !names.some(wildcardMatcher([candidate])))) {
    problems.push(warning(`"${pattern}" in ${option} matches nothing.`, didYouMean(pattern, names, 'Remove it.')));
  }
}
