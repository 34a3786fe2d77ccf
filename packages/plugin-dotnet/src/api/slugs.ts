import path from 'node:path';
import { docsFolder, filesIn, type Workspace } from '../workspace.ts';
import type { Catalog } from './catalog.ts';

/** The names of the files that lie in the API folder itself. */
export function filesInApiFolder(workspace: Workspace, apiPath: string): string[] {
  const folder = path.join(docsFolder(workspace), apiPath);
  const files = filesIn(folder, /./).filter((file) => path.dirname(file) === folder);
  return files.map((file) => path.basename(file));
}

/** Gives the slug of a page that is no type's. It gives way to a type, and to a page of the author's. */
export function slugMaker(
  apiPath: string,
  catalog: Catalog,
  files: string[],
): (wanted: string, kind: string) => string {
  const taken = new Set([
    ...[...catalog.keys()].map((id) => id.toLowerCase()),
    ...files.map((file) => path.parse(file).name),
  ]);
  return (wanted, kind) => {
    const name = wanted.toLowerCase();
    const slug = taken.has(name) ? `${name}-${kind}` : name;
    taken.add(slug);
    return `/${apiPath}/${slug}`;
  };
}
