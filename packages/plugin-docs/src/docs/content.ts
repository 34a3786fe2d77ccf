import path from 'node:path';
import { decodeText, type Problem, type Site } from '@mapdocs/core';
import type { Options } from '../options.ts';
import { isFolder, MARKDOWN, readChanged, readFolder, relativeTo, type TextFile } from '../source/files.ts';
import type { DocsExtension, VirtualFile } from '../types/extension.ts';
import { CURRENT, type Version } from '../versions/versions.ts';

export const CATEGORY_FILE = /(^|\/)_category_\.(json|ya?ml)$/i;
export const TAGS_FILE = 'tags.yml';

export const isPartial = (file: string): boolean => /(^|\/)_/.test(file);

export const extensionsOf = (site: Site, { id }: Options): DocsExtension[] =>
  site.extensions<DocsExtension>('docs').filter(({ instance = 'default' }) => instance === id);

export async function virtualFiles(site: Site, options: Options, problems: Problem[]): Promise<VirtualFile[]> {
  const files: VirtualFile[] = [];
  for (const extension of extensionsOf(site, options)) {
    const found = await extension.files?.(site);
    problems.push(...(found?.problems ?? []));
    for (const file of found?.files ?? []) {
      if (!/(^|[/\\])\.\.([/\\]|$)/.test(file.path)) files.push(file);
      else
        problems.push({ severity: 'error', message: `A plugin's file "${file.path}" lies outside the docs folder.` });
    }
  }
  return files;
}

/** Tells the files that make up a version: its pages, and the data about its categories and tags. */
export async function contentFilter({ include, exclude }: Options): Promise<(file: string) => boolean> {
  const matcher = async (globs?: string[]) => globs && (await import('picomatch')).default(globs, { nocase: true });
  const isIncluded = (await matcher(include)) ?? (() => true);
  const isExcluded = (await matcher(exclude)) ?? isPartial;
  return (file) =>
    MARKDOWN.test(file) ? isIncluded(file) && !isExcluded(file) : CATEGORY_FILE.test(file) || file === TAGS_FILE;
}

/** By their path within the version. */
export async function readContent(
  site: Site,
  options: Options,
  version: Version,
  wants: (file: string) => boolean,
  problems: Problem[],
): Promise<Map<string, TextFile>> {
  // Docs may lie in a folder around the site, whose output holds a Markdown copy of each page.
  const output = `${relativeTo(version.folder, path.join(site.dir, 'build'))}/`;
  const read = site.mode === 'dev' ? readChanged : undefined;
  const files = readFolder(version.folder, (name) => wants(name) && !name.startsWith(output), problems, read);
  for (const { path: name, text, origin, localized } of version.name === CURRENT
    ? await virtualFiles(site, options, problems)
    : []) {
    const file = path.join(version.folder, name);
    if (wants(name)) files.set(name, { file, text: decodeText(Buffer.from(text)), virtual: { origin, localized } });
  }
  if (![...files.keys()].some((name) => MARKDOWN.test(name))) {
    const message = isFolder(version.folder) ? 'This folder holds no page.' : 'This folder does not exist.';
    const remedy = 'Put a Markdown file in it, or set docs({ path }) to the folder that holds your docs.';
    problems.push({ severity: 'error', file: version.folder, message, remedy });
  }
  return files;
}
