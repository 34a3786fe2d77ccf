import fs from 'node:fs';
import path from 'node:path';
import { didYouMean, docsFolder, Fault, filesIn, relativeTo, type Workspace } from '../workspace.ts';

const MARKDOWN = /\.mdx?$/;

/** Every Markdown file that could be a page or a partial, or those that `paths` name. */
export function findPages(workspace: Workspace, paths: string[]): string[] {
  const { dir } = workspace;
  const skip = ['build', 'static', 'snapshots'].map((name) => path.join(dir, name));
  const all = [...filesIn(dir, MARKDOWN, skip), ...filesIn(docsFolder(workspace), MARKDOWN, skip)].filter(
    (file) => path.dirname(file) !== dir || !/^(readme|changelog)\./i.test(path.basename(file)),
  );
  if (paths.length === 0) return [...new Set(all)];

  const named = paths.flatMap((name) => {
    const target = path.resolve(dir, name);
    const found = all.filter((file) => file === target || file.startsWith(target + path.sep));
    if (found.length > 0 || fs.statSync(target, { throwIfNoEntry: false })?.isDirectory()) return found;
    const remedy = didYouMean(
      name,
      all.map((file) => relativeTo(dir, file)),
      'Name Markdown files or folders, from the site.',
    );
    throw new Fault(`There is no page ${name}.`, remedy);
  });
  return [...new Set(named)];
}
