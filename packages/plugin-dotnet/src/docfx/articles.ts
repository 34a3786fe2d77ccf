import path from 'node:path';
import type { Site } from '@mapdocs/core';
import { readOverlay, takeKey } from '../overlay.ts';
import { writeWhole } from '../snapshots.ts';
import { docsFolder, filesIn, relativeTo, type Workspace } from '../workspace.ts';

/** The pages that have a `uid` in their front matter, by that uid. `name` is within the docs, with its extension. */
export type Articles = Record<string, { name: string; title: string }>;

/** A page is compiled apart from the others, so it learns their uids from this file, and depends on it. */
export const articlesFile = ({ cacheDir }: Site, { options }: Workspace): string =>
  path.join(cacheDir, `dotnet-uids-${options.instance}.json`);

export function findArticles(workspace: Workspace): Articles {
  const folder = docsFolder(workspace);
  const entries = filesIn(folder, /\.md$/).flatMap((file) => {
    if (!/^uid\s*:/m.test(workspace.read(file) ?? '')) return [];
    const name = relativeTo(folder, file);
    const page = readOverlay(workspace, name.replace(/\.md$/, ''));
    const uid = takeKey(page, 'uid');
    const heading = page?.body.find(({ text, fenced }) => !fenced && text.startsWith('# '))?.text.slice(2);
    return uid == null ? [] : [[String(uid), { name, title: String(takeKey(page, 'title') ?? heading ?? uid) }]];
  });
  return Object.fromEntries(entries);
}

export function writeArticles(site: Site, workspace: Workspace): void {
  const file = articlesFile(site, workspace);
  const text = JSON.stringify(findArticles(workspace));
  if (workspace.read(file) !== text) writeWhole(file, text);
}
