import path from 'node:path';
import { filesIn, isFolder, relativeTo } from '../files.ts';
import { didYouMean, Fault } from '../problems.ts';
import { docsFolder, type Workspace } from '../workspace.ts';

const MARKDOWN = /\.mdx?$/;

/** Finds every Markdown file that could be a page or a partial, or only those that `paths` name. */
export function findPages(workspace: Workspace, paths: string[]): string[] {
  const { dir } = workspace;
  const skip = ['build', 'static', 'snapshots'].map((name) => path.join(dir, name));
  const isAboutTheSite = (file: string): boolean =>
    path.dirname(file) === dir && /^(readme|changelog)\./i.test(path.basename(file));
  const markdown = [...filesIn(dir, MARKDOWN, skip), ...filesIn(docsFolder(workspace), MARKDOWN, skip)];
  const all = markdown.filter((file) => !isAboutTheSite(file));
  if (paths.length === 0) return [...new Set(all)];

  const named = paths.flatMap((name) => {
    const target = path.resolve(dir, name);
    const found = all.filter((file) => file === target || file.startsWith(target + path.sep));
    if (found.length > 0 || isFolder(target)) return found;
    const names = all.map((file) => relativeTo(dir, file));
    const remedy = didYouMean(name, names, 'Name Markdown files or folders, from the site.');
    throw new Fault(`There is no page ${name}.`, remedy);
  });
  return [...new Set(named)];
}
