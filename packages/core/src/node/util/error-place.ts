import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readIfPresent, statIfPresent } from './files.ts';

const STACK_FRAME = /(file:\/\/[^\s?]+\.mjs)(?:\?\d+)?:(\d+):(\d+)/g;

/** The innermost line of the author's own code in the stack of an error that a bundle with a source map threw. */
export function errorPlace(error: unknown): { file: string; line: number } | undefined {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  for (const [, url = '', line, column] of stack.matchAll(STACK_FRAME)) {
    const bundle = fileURLToPath(url);
    const map = readIfPresent(`${bundle}.map`);
    if (!map) continue;
    const origin = new SourceMap(JSON.parse(map.toString()) as SourceMapPayload).findOrigin(
      Number(line),
      Number(column),
    );
    if (!('fileName' in origin) || /(^|[\\/])(node_modules|dist)[\\/]/.test(origin.fileName)) continue;
    // A page's script is no file, and its lines are not the page's.
    const file = path.resolve(path.dirname(bundle), origin.fileName);
    if (statIfPresent(file)) return { file, line: origin.lineNumber };
  }
  return undefined;
}
