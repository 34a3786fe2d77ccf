import fs from 'node:fs';
import path from 'node:path';
import { validate, type Problem, type Site } from '@mapdocs/core';
import { virtualFiles } from '../docs/content.ts';
import { translationRoots, versionFolderName } from '../docs/translations.ts';
import type { Options } from '../options.ts';
import { GENERATED_SIDEBARS, readSidebarsFile } from '../sidebars/load.ts';
import { isFolder, readFolder, relativeTo } from '../source/files.ts';
import { MAY_HOLD_PATHS, rebasePaths, type Move } from './rebase-paths.ts';
import { CURRENT, readVersionNames, versionFiles, versionName } from './versions.ts';

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The translated pages and labels of the current docs, and where a version keeps its own. */
function translationMoves(site: Site, options: Options, version: string): Move[] {
  const roots = site.locales.flatMap(({ name }) => translationRoots(site, options, name));
  const moves = roots.flatMap((root) => {
    const from = path.join(root, CURRENT);
    const to = path.join(root, versionFolderName(version));
    return [
      { from, to },
      { from: `${from}.json`, to: `${to}.json` },
    ];
  });
  return moves.filter(({ from }) => fs.existsSync(from));
}

/** Corrects the relative paths in a copied folder. A translation's paths are written as in its original. */
function rebaseFolder(folder: string, move: Move): void {
  for (const [name, { file, text }] of readFolder(folder, (other) => MAY_HOLD_PATHS.test(other), [])) {
    const rebased = rebasePaths(text, name, move);
    if (rebased !== text) write(file, rebased);
  }
}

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
  const move = { from: current, to: files.docs(name) };
  const copies = [move, ...translationMoves(site, options, name)];
  const targets = [...copies.map(({ to }) => to), files.sidebars(name)];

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
    for (const { from, to } of copies) fs.cpSync(from, to, { recursive: true, dereference: true });
    for (const file of generated) write(path.join(move.to, file.path), file.text);
    for (const { to } of copies) rebaseFolder(to, move);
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
