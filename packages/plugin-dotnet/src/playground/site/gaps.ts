import fs from 'node:fs';
import path from 'node:path';
import { hash, type Site } from '@mapdocs/core';
import { readText, writeAtomically } from '../../files.ts';
import type { Workspace } from '../../workspace.ts';
import type { Gaps } from '../build/survey.ts';
import type { PlaygroundOptions } from '../options.ts';

export const cacheFolder = (site: Site, options: PlaygroundOptions): string =>
  path.join(site.cacheDir, 'dotnet', `playground-${hash(options.path)}`);

/**
 * This file exists only while the site has its playground. Pages read it, and so are compiled again when it changes.
 */
const gapsFile = (site: Site, options: PlaygroundOptions): string => path.join(cacheFolder(site, options), 'gaps.json');

export function writeGaps(site: Site, options: PlaygroundOptions, gaps: Gaps | undefined): void {
  const file = gapsFile(site, options);
  const text = gaps && JSON.stringify(gaps);
  if (!text) fs.rmSync(file, { force: true });
  else if (readText(file) !== text) writeAtomically(file, text);
}

let last: { text: string; gaps: Gaps } | undefined;

export function readGaps(site: Site, options: PlaygroundOptions, workspace: Workspace): Gaps | undefined {
  const text = workspace.read(gapsFile(site, options));
  if (!text) return undefined;
  if (last?.text !== text) last = { text, gaps: JSON.parse(text) as Gaps };
  return last.gaps;
}
