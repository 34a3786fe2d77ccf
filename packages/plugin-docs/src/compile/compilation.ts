import path from 'node:path';
import { decodeText, linkToken } from '@mapdocs/core';
import type { Asset, CompileContext, Import, Link, Problem, Source } from '@mapdocs/core';
import type { Node } from 'mdast';
import type { Data } from 'unified';
import { LIMITS } from '../limits.ts';
import type { Scope, Value } from '../script/scope.ts';
import type { Variables } from '../source/variables.ts';
import type { CodeData as OwnCodeData } from '../types/extension.ts';

declare module 'mdast' {
  interface Data {
    /** The index of the scope of the partial that a node came from. */
    scope?: number;
  }
  interface CodeData extends OwnCodeData {}
}

export type Place = Pick<Problem, 'file' | 'line' | 'column'>;

export interface Settings {
  variables: Variables;
  admonitions: string[];
  pluginData: Data;
}

/** What is gathered while one page compiles. */
export class Compilation {
  readonly links: Link[] = [];
  readonly imports: Import[] = [];
  readonly assets: Asset[] = [];
  readonly problems: Problem[] = [];
  /** The page's own comes first, then one for each use of a partial. */
  readonly scopes: Scope[] = [];
  /** What the page's module computes. */
  readonly values: Value[] = [];
  /** The file behind each link token that stands for one. */
  readonly files = new Map<string, string>();
  #size = 0;

  constructor(
    readonly source: Source,
    readonly context: CompileContext,
    readonly settings: Settings,
  ) {}

  scopeOf(node: Node): Scope {
    return this.scopes[node.data?.scope ?? 0]!;
  }

  placeOf(node: Node): Place {
    return { file: this.scopeOf(node).partial, line: node.position?.start.line, column: node.position?.start.column };
  }

  error(place: Place, message: string, remedy?: string): undefined {
    this.problems.push({ severity: 'error', ...place, message, remedy });
  }

  warn(place: Place, message: string, remedy?: string): undefined {
    this.problems.push({ severity: 'warning', ...place, message, remedy });
  }

  addLink(link: Link): string {
    return linkToken(this.links.push(link) - 1);
  }

  addImport(specifier: string, place: Place): number {
    const index = this.imports.findIndex((other) => other.specifier === specifier && other.file === place.file);
    return index >= 0 ? index : this.imports.push({ specifier, ...place }) - 1;
  }

  readText(file: string): string | undefined {
    const bytes = this.context.readFile(file);
    return bytes && decodeText(bytes);
  }

  /** Counts text towards the page's size. False once that is over the limit. */
  admits(length: number, place: Place): boolean {
    const wasWithin = this.#size <= LIMITS.pageSize;
    this.#size += length;
    if (wasWithin && this.#size > LIMITS.pageSize) {
      const limit = `the limit of ${LIMITS.pageSize.toLocaleString('en')} characters`;
      this.error(place, `This page, with what it includes, is longer than ${limit}.`, 'Split it into several pages.');
    }
    return this.#size <= LIMITS.pageSize;
  }

  /** The files that a path may mean, in order. `from` is the partial that names it, if it is not the page. */
  candidates(target: string, from?: string): string[] {
    const { dir } = this.context.site;
    if (target.startsWith('@site/')) return [path.join(dir, target.slice('@site/'.length))];
    if (target.startsWith('/')) return [path.join(dir, 'static', target), path.join(dir, target)];
    const { file, address } = this.source;
    const own = path.resolve(path.dirname(from ?? file), target);
    // A translation may use the images and partials that lie beside its original.
    const original = address && path.resolve(dir, path.dirname(address), path.relative(path.dirname(file), own));
    return original && original !== own ? [own, original] : [own];
  }

  find(target: string, from?: string): { file: string; bytes: Uint8Array } | undefined {
    for (const file of this.candidates(target, from)) {
      const bytes = this.context.readFile(file);
      if (bytes) return { file, bytes };
    }
    return undefined;
  }
}
