import path from 'node:path';
import type { Site } from '@mapdocs/core';
import { filesIn, relativeTo, writeAtomically } from '../files.ts';
import { readOverlay, takeKey } from '../overlay.ts';
import { docsFolder, type Workspace } from '../workspace.ts';

/** The pages that have a `uid` in their front matter, by that uid. `name` is within the docs, with its extension. */
export type Articles = Record<string, { name: string; title: string }>;

/** A page is compiled apart from the others, so it learns their uids from this file, and depends on it. */
export const articlesFile = ({ cacheDir }: Site, { options }: Workspace): string =>
  path.join(cacheDir, `dotnet-uids-${options.instance}.json`);

export function findArticles(workspace: Workspace): Articles {
  const folder = docsFolder(workspace);
  const articles = new Map<string, Articles[string]>();
  for (const file of filesIn(folder, /\.md$/)) {
    // Most pages have no uid, and need not be parsed.
    if (!/^uid\s*:/m.test(workspace.read(file) ?? '')) continue;
    const name = relativeTo(folder, file);
    const page = readOverlay(workspace, name.replace(/\.md$/, ''));
    const uid = takeKey(page, 'uid');
    if (uid == null) continue;
    const heading = page?.body.find(({ text, fenced }) => !fenced && text.startsWith('# '));
    const title = takeKey(page, 'title') ?? heading?.text.slice('# '.length) ?? uid;
    articles.set(String(uid), { name, title: String(title) });
  }
  return Object.fromEntries(articles);
}

export function writeArticles(site: Site, workspace: Workspace): void {
  const file = articlesFile(site, workspace);
  const text = JSON.stringify(findArticles(workspace));
  if (workspace.read(file) !== text) writeAtomically(file, text);
}
