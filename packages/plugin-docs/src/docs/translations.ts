import fs from 'node:fs';
import path from 'node:path';
import type { Problem, Site } from '@mapdocs/core';
import { z } from 'zod';
import type { Options } from '../options.ts';
import { readData, readFolder, readTextFile, type TextFile } from '../source/files.ts';
import { CURRENT } from '../versions/versions.ts';

export const versionFolderName = (version: string): string => (version === CURRENT ? CURRENT : `version-${version}`);

/** Docusaurus's name, and then ours, which wins. */
export const localeFolders = (site: Site, locale: string, name: string): string[] =>
  [`docusaurus-plugin-content-${name}`, name].map((folder) => path.join(site.dir, 'i18n', locale, folder));

export const translationRoots = (site: Site, { id }: Options, locale: string): string[] =>
  localeFolders(site, locale, id === 'default' ? 'docs' : `docs-${id}`);

/** Reads the translations of `originals`, and warns of a page that has none. */
export function readTranslatedFiles(
  folders: string[],
  originals: Map<string, TextFile>,
  wants: (file: string) => boolean,
  problems: Problem[],
): Map<string, TextFile> {
  const withoutExtension = (name: string) => name.replace(/\.(mdx?|json|ya?ml)$/i, '');
  const found = folders.flatMap((folder) => [...readFolder(folder, wants, problems)]);
  const byStem = new Map(found.length > 0 ? [...originals.keys()].map((name) => [withoutExtension(name), name]) : []);
  const translated = new Map<string, TextFile>();
  for (const [name, source] of found) {
    const original = originals.has(name) ? name : byStem.get(withoutExtension(name));
    if (original) translated.set(original, source);
    else if (/\.mdx?$/i.test(name)) {
      const message = 'This translation has no original, so it is left out.';
      problems.push({
        severity: 'warning',
        file: source.file,
        message,
        remedy: 'Give it the path of its original, or remove it.',
      });
    }
  }
  return translated;
}

const labelsSchema = z.record(z.string(), z.union([z.string(), z.object({ message: z.string() })]));

/** The labels in `current.json` or `version-1.0.json`, by Docusaurus's keys. */
export function readLabels(folders: string[], problems: Problem[]): Map<string, string> {
  const entries = folders
    .map((folder) => `${folder}.json`)
    .filter((file) => fs.existsSync(file))
    .flatMap((file) => Object.entries(readData(readTextFile(file, problems), labelsSchema, problems) ?? {}));
  return new Map(entries.map(([key, label]) => [key, typeof label === 'string' ? label : label.message]));
}
