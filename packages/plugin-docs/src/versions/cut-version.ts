import fs from 'node:fs';
import path from 'node:path';
import { validate, type Problem, type Site } from '@mapdocs/core';
import { virtualFiles } from '../docs/content.ts';
import { translationRoots, versionFolderName } from '../docs/translations.ts';
import type { Options } from '../options.ts';
import { GENERATED_SIDEBARS, readSidebarsFile } from '../sidebars/load.ts';
import { isFolder, relativeTo } from '../source/files.ts';
import { CURRENT, readVersionNames, versionFiles, versionName } from './versions.ts';

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Freezes the current docs, their sidebars and their translations as a version. It overwrites nothing. */
export async function cutVersion(args: string[], site: Site, options: Options): Promise<Problem[]> {
  const [name] = args;
  if (name === undefined || args.length > 1) {
    return [
      {
        severity: 'error',
        message: 'This command takes one version name.',
        remedy: 'For example: mapdocs docs:version 1.0',
      },
    ];
  }
  const problems = validate(versionName, name, { name: `"${name}"` }).problems ?? [];
  if (problems.length > 0) return problems;

  const files = versionFiles(site, options);
  const names = readVersionNames(files.list, problems);
  const current = path.resolve(site.dir, options.path);
  const translations = site.locales
    .flatMap((locale) => translationRoots(site, options, locale.name))
    .flatMap((root) =>
      ['', '.json'].map((end) => [CURRENT, name].map((of) => path.join(root, versionFolderName(of) + end))),
    );
  const copies = [[current, files.docs(name)], ...translations.filter(([from]) => fs.existsSync(from!))] as [
    string,
    string,
  ][];
  const targets = [...copies.map(([, to]) => to), files.sidebars(name)];

  const taken = names.includes(name) ? files.list : targets.find((file) => fs.existsSync(file));
  if (taken) {
    problems.push({
      severity: 'error',
      file: taken,
      message: `The version "${name}" exists already.`,
      remedy: 'Choose another name.',
    });
  }
  if (!isFolder(current)) {
    problems.push({
      severity: 'error',
      file: current,
      message: 'There are no docs to copy.',
      remedy: 'Check docs().path.',
    });
  }
  const { sidebarPath } = options;
  const sidebars = sidebarPath
    ? await readSidebarsFile(site, path.resolve(site.dir, sidebarPath), problems)
    : GENERATED_SIDEBARS;
  const generated = await virtualFiles(site, options, problems);
  if (problems.some(({ severity }) => severity === 'error')) return problems;

  try {
    for (const [from, to] of copies) fs.cpSync(from, to, { recursive: true, dereference: true });
    for (const file of generated) write(path.join(files.docs(name), file.path), file.text);
    if (sidebarPath !== false) write(files.sidebars(name), json(sidebars));
    // Last, so that an interrupted run leaves a site that still builds.
    write(files.list, json([name, ...names]));
  } catch (error) {
    for (const target of targets) if (fs.existsSync(target)) fs.rmSync(target, { recursive: true });
    const message = `The version could not be written: ${(error as Error).message}`;
    return [{ severity: 'error', message, remedy: 'Mend that, and run the command again.' }];
  }
  console.log(`Created version ${name} in ${relativeTo(site.dir, files.docs(name))}.`);
  return problems;
}
