import path from 'node:path';
import { decodeText, type Problem, type Site } from '@mapdocs/core';
import { CURRENT, DEFAULT_ID } from '../instance.ts';
import type { Options } from '../options.ts';
import { errorAt } from '../problem.ts';
import { isFolder, MARKDOWN, readIfChanged, readFolder, relativeTo, type TextFile } from '../source/files.ts';
import type { DocsExtension, VirtualFile } from '../types/extension.ts';
import type { Version } from '../versions/versions.ts';

export const CATEGORY_FILE = /(^|\/)_category_\.(json|ya?ml)$/i;
export const TAGS_FILE = 'tags.yml';

export const isPartial = (file: string): boolean => /(^|\/)_/.test(file);

export const extensionsOf = (site: Site, { id }: Options): DocsExtension[] =>
  site.extensions<DocsExtension>('docs').filter(({ instance = DEFAULT_ID }) => instance === id);

export async function virtualFiles(site: Site, options: Options, problems: Problem[]): Promise<VirtualFile[]> {
  const files: VirtualFile[] = [];
  for (const extension of extensionsOf(site, options)) {
    const found = await extension.files?.(site);
    problems.push(...(found?.problems ?? []));
    for (const file of found?.files ?? []) {
      const isOutside = file.path.split(/[/\\]/).includes('..');
      if (isOutside) problems.push(errorAt({}, `A plugin's file "${file.path}" lies outside the docs folder.`));
      else files.push(file);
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

/** Reads the files of a version, by their path within it. */
export async function readContent(
  site: Site,
  options: Options,
  version: Version,
  wants: (file: string) => boolean,
  problems: Problem[],
): Promise<Map<string, TextFile>> {
  // Docs may lie in a folder around the site, whose output holds a Markdown copy of each page.
  const output = `${relativeTo(version.folder, path.join(site.dir, 'build'))}/`;
  const read = site.mode === 'dev' ? readIfChanged : undefined;
  const files = readFolder(version.folder, (name) => wants(name) && !name.startsWith(output), problems, read);
  const generated = version.name === CURRENT ? await virtualFiles(site, options, problems) : [];
  for (const { path: name, text, origin, localized } of generated) {
    const file = path.join(version.folder, name);
    if (wants(name)) files.set(name, { file, text: decodeText(Buffer.from(text)), virtual: { origin, localized } });
  }
  if (![...files.keys()].some((name) => MARKDOWN.test(name))) {
    const message = isFolder(version.folder) ? 'This folder holds no page.' : 'This folder does not exist.';
    const remedy = 'Put a Markdown file in it, or set docs({ path }) to the folder that holds your docs.';
    problems.push(errorAt({ file: version.folder }, message, remedy));
  }
  return files;
}
