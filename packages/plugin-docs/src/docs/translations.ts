import fs from 'node:fs';
import type { Problem } from '@mapdocs/core';
import { z } from 'zod';
import { warningAt } from '../problem.ts';
import { MARKDOWN, readData, readFolder, readTextFile, type TextFile } from '../source/files.ts';

const withoutExtension = (name: string): string => name.replace(/\.(mdx?|json|ya?ml)$/i, '');

/** Reads the translations of `originals`, and warns of a translation that has no original. */
export function readTranslatedFiles(
  folders: string[],
  originals: Map<string, TextFile>,
  wants: (file: string) => boolean,
  problems: Problem[],
): Map<string, TextFile> {
  const translated = new Map<string, TextFile>();
  const found = folders.flatMap((folder) => [...readFolder(folder, wants, problems)]);
  if (found.length === 0) return translated;
  const byStem = new Map([...originals.keys()].map((name) => [withoutExtension(name), name]));
  for (const [name, source] of found) {
    const original = originals.has(name) ? name : byStem.get(withoutExtension(name));
    if (original) translated.set(original, source);
    else if (MARKDOWN.test(name)) {
      const message = 'This translation has no original, so it is left out.';
      problems.push(warningAt({ file: source.file }, message, 'Give it the path of its original, or remove it.'));
    }
  }
  return translated;
}

const labelsSchema = z.record(z.string(), z.union([z.string(), z.object({ message: z.string() })]));

/** Reads the labels in `current.json` or `version-1.0.json`, by Docusaurus's keys. */
export function readLabels(folders: string[], problems: Problem[]): Map<string, string> {
  const entries = folders
    .map((folder) => `${folder}.json`)
    .filter((file) => fs.existsSync(file))
    .flatMap((file) => Object.entries(readData(readTextFile(file, problems), labelsSchema, problems) ?? {}));
  return new Map(entries.map(([key, label]) => [key, typeof label === 'string' ? label : label.message]));
}
