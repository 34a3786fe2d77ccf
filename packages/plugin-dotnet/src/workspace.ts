import fs from 'node:fs';
import path from 'node:path';
import { decodeText, nearest, type Problem } from '@mapdocs/core';
import type { Options } from './options.ts';

/** A site as this plugin sees it. In a worker, `read` also makes the page depend on the file. */
export interface Workspace {
  dir: string;
  options: Options;
  read(file: string): string | undefined;
}

export type Place = Pick<Problem, 'file' | 'line'>;

/** Stops the work on one example, or one command, with something that the author can mend. */
export class Fault extends Error {
  readonly problem: Problem;

  constructor(message: string, remedy: string, place: Place = {}) {
    super(message);
    this.problem = error(message, remedy, place);
  }
}

export function error(message: string, remedy: string, { file, line }: Place = {}): Problem {
  return { severity: 'error', message, remedy, file, line };
}

/** The problem of a `Fault`, at `place` unless it has its own. Any other error is a bug, and is thrown on. */
export function problemOf(thrown: unknown, place: Place = {}): Problem {
  if (!(thrown instanceof Fault)) throw thrown;
  return thrown.problem.file ? thrown.problem : { ...thrown.problem, file: place.file, line: place.line };
}

/** For a snapshot whose fault is reported elsewhere, once, with the routes. */
export function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Fault) return fallback;
    throw thrown;
  }
}

export function didYouMean(word: string, candidates: Iterable<string>, otherwise: string): string {
  const match = nearest(word, candidates);
  return match ? `Did you mean "${match}"?` : otherwise;
}

export const readText = (file: string): string | undefined =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? decodeText(fs.readFileSync(file)) : undefined;

export const relativeTo = (folder: string, file: string): string =>
  path.relative(folder, file).replaceAll(path.sep, '/');

export const docsFolder = ({ dir, options }: Workspace): string => path.resolve(dir, options.docsPath ?? 'docs');

/** The files in a folder and below, sorted. Packages and folders that start with a dot are left out. */
export function filesIn(folder: string, name: RegExp, skip: string[] = []): string[] {
  if (skip.includes(folder) || !fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = fs.readdirSync(folder).filter((entry) => entry !== 'node_modules' && !entry.startsWith('.'));
  return entries.sort().flatMap((entry) => {
    const file = path.join(folder, entry);
    return name.test(entry) && fs.statSync(file, { throwIfNoEntry: false })?.isFile()
      ? file
      : filesIn(file, name, skip);
  });
}

/** Whether a name fits one of the patterns, in which `*` stands for any text. */
export function matcher(patterns: string[]): (name: string) => boolean {
  const sources = patterns.map((pattern) => pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*'));
  const expression = new RegExp(`^(?:${sources.join('|')})$`);
  return (name) => expression.test(name);
}

/** Each as `Name@1.2.3`. A local library has none. */
export const libraryPackages = ({ package: id, version, packages = [] }: Options): string[] =>
  id ? [`${id}@${version}`] : packages;

export const isLocal = (options: Options): boolean =>
  libraryPackages(options).length === 0 || options.analyzers.length > 0;

/** Such as `Acme.Shapes 2.1.0`. Several packages or files are parted by commas. */
export function libraryName(options: Options): string {
  const packages = libraryPackages(options).map((entry) => entry.replace('@', ' '));
  const files = [options.project ?? options.assembly ?? []].flat().map((file) => path.parse(file).name);
  return [...packages, ...files].join(', ');
}

/** The folder of the released docs version that a page, or its original, belongs to. */
export function frozenFolder({ dir, options }: Workspace, page: string): string | undefined {
  const version = /^(?:[^/]*versioned_docs|i18n\/[^/]+\/[^/]+)\/(version-[^/]+)\//.exec(relativeTo(dir, page))?.[1];
  const prefix = options.instance === 'default' ? '' : `${options.instance}_`;
  return version && path.join(dir, `${prefix}versioned_docs`, version);
}
