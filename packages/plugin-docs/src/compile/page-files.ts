import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { nearest, type CompileContext, type Problem, type Source } from '@mapdocs/core';
import { LIMITS } from '../limits.ts';
import type { Place } from '../script/scope.ts';
import { isFolder, relativeTo } from '../source/files.ts';

export interface FoundFile {
  file: string;
  bytes: Uint8Array;
}

/** In the order in which the bundler tries them. */
const EXTENSIONS = ['.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx', '.json'];

/** Finds the files that a page names, and holds what it includes to the limit of a page's size. */
export class PageFiles {
  #size = 0;

  constructor(
    readonly source: Source,
    readonly context: CompileContext,
    private readonly report: (problem: Problem) => void,
  ) {}

  /** Counts text towards the page's size. False once that is over the limit. */
  admits(length: number, place: Place): boolean {
    const wasWithin = this.#size <= LIMITS.pageSize;
    this.#size += length;
    if (wasWithin && this.#size > LIMITS.pageSize) {
      const limit = `the limit of ${LIMITS.pageSize.toLocaleString('en')} characters`;
      const message = `This page, with what it includes, is longer than ${limit}.`;
      this.report({ severity: 'error', ...place, message, remedy: 'Split it into several pages.' });
    }
    return this.#size <= LIMITS.pageSize;
  }

  /** The files that a path may mean, in order. `from` is the partial that names it, if it is not the page. */
  #candidates(target: string, from?: string): string[] {
    const { dir } = this.context.site;
    if (target.startsWith('@site/')) return [path.join(dir, target.slice('@site/'.length))];
    if (target.startsWith('/')) return [path.join(dir, 'static', target), path.join(dir, target)];
    const { file, address } = this.source;
    const own = path.resolve(path.dirname(from ?? file), target);
    // A translation may use the images and partials that lie beside its original.
    const original = address && path.resolve(dir, path.dirname(address), path.relative(path.dirname(file), own));
    return original && original !== own ? [own, original] : [own];
  }

  #first(files: string[]): FoundFile | undefined {
    for (const file of files) {
      const bytes = this.context.readFile(file);
      if (bytes) return { file, bytes };
    }
    return undefined;
  }

  find(target: string, from?: string): FoundFile | undefined {
    return this.#first(this.#candidates(target, from));
  }

  /** As an import is resolved: the extension may be left out, and the file may be a folder's index or a package's. */
  findModule(target: string, from?: string): FoundFile | undefined {
    const endings = ['', ...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];
    const found = this.#first(endings.flatMap((ending) => this.#candidates(target + ending, from)));
    if (found) return found;
    try {
      return this.#first([createRequire(from ?? this.source.file).resolve(target)]);
    } catch {
      return undefined;
    }
  }

  reportMissing(what: string, target: string, place: Place): void {
    const [file = ''] = this.#candidates(target, place.file);
    const folder = path.dirname(file);
    const match = isFolder(folder) ? nearest(path.basename(file), fs.readdirSync(folder).sort()) : undefined;
    const remedy = match
      ? `Did you mean "${target.replace(/[^/]*$/, () => match)}"?`
      : `It should be at ${relativeTo(this.context.site.dir, file)}.`;
    this.report({ severity: 'error', ...place, message: `The ${what} "${target}" does not exist.`, remedy });
  }
}
