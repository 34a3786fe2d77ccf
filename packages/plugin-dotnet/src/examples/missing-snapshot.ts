import type { Problem } from '@mapdocs/core';
import { relativeTo } from '../files.ts';
import { error } from '../problems.ts';
import type { Workspace } from '../workspace.ts';
import type { Example } from './types.ts';

export const updateCommand = ({ dir }: Workspace, page: string): string =>
  `mapdocs dotnet update ${relativeTo(dir, page)}`;

/** The dev server only warns, so that an author can look at an example before compiling it. */
export function missingSnapshot(workspace: Workspace, example: Example, isDev = false): Problem {
  const remedy = `Run "${updateCommand(workspace, example.file)}".`;
  return { ...error('This example has no current snapshot.', remedy, example), severity: isDev ? 'warning' : 'error' };
}
