import fs from 'node:fs';
import path from 'node:path';
import { decodeText, validate, type Problem } from '@mapdocs/core';
import type { z } from 'zod';
import { lineOfKey, parseData } from './yaml.ts';

export const MARKDOWN = /\.mdx?$/i;

const EXTENSIONS = ['.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx', '.json'];
/** What an import may leave out of a file's path, in the order in which the bundler tries it. */
export const MODULE_ENDINGS = ['', ...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];

export interface TextFile {
  /** Absolute. */
  file: string;
  text: string;
  /** Set for a file that exists only in memory. */
  virtual?: { origin?: string; localized?: Record<string, string> };
}

/** The file on disk that a text comes from. A generated page may have none. */
export const realFileOf = ({ file, virtual }: TextFile): string | undefined => (virtual ? virtual.origin : file);

export const slashes = (file: string): string => file.replaceAll(path.sep, '/');

export const relativeTo = (folder: string, file: string): string => slashes(path.relative(folder, file));

export const isFolder = (folder: string): boolean => fs.existsSync(folder) && fs.statSync(folder).isDirectory();

const unreadable = (file: string, error: unknown): Problem => {
  const code = (error as NodeJS.ErrnoException).code;
  const message =
    code === 'ELOOP' ? 'This symbolic link forms a loop.' : `This cannot be read (${code ?? String(error)}).`;
  return { severity: 'error', file, message, remedy: 'Check what it points to and its permissions, or remove it.' };
};

const readAnew = (file: string): TextFile => ({ file, text: decodeText(fs.readFileSync(file)) });

export function readTextFile(file: string, problems: Problem[]): TextFile | undefined {
  try {
    return readAnew(file);
  } catch (error) {
    problems.push(unreadable(file, error));
    return undefined;
  }
}

/** The dev server looks at every file after each edit. An unchanged file gives the same object again. */
const remembered = new Map<string, { stamp: string; source: TextFile }>();
/** Some file systems keep time so coarsely that a second edit could leave the stamp as it was. */
const SETTLED_MS = 3000;

export function readChanged(file: string): TextFile {
  const { size, ctimeMs, ino } = fs.statSync(file);
  const stamp = `${size} ${ctimeMs} ${ino}`;
  const known = remembered.get(file);
  if (known?.stamp === stamp) return known.source;
  const source = readAnew(file);
  if (Date.now() - ctimeMs > SETTLED_MS) remembered.set(file, { stamp, source });
  return source;
}

/** Reads the wanted files below a folder, by their relative path. It follows links, and skips hidden names. */
export function readFolder(
  root: string,
  wants: (file: string) => boolean,
  problems: Problem[],
  read = readAnew,
): Map<string, TextFile> {
  const files = new Map<string, TextFile>();
  function walk(folder: string, prefix: string, ancestors: string[]): void {
    const real = fs.realpathSync.native(folder);
    if (ancestors.some((ancestor) => `${ancestor}${path.sep}`.startsWith(`${real}${path.sep}`))) {
      problems.push(unreadable(folder, { code: 'ELOOP' }));
      return;
    }
    for (const entry of fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const file = folder + path.sep + entry.name;
      // macOS may store an accent apart from its letter.
      const name = prefix + entry.name.normalize();
      try {
        const kind = entry.isSymbolicLink() ? fs.statSync(file) : entry;
        if (kind.isDirectory()) walk(file, `${name}/`, [...ancestors, real]);
        else if (kind.isFile() && wants(name)) files.set(name, read(file));
      } catch (error) {
        if (wants(name) || (error as NodeJS.ErrnoException).code !== 'ENOENT') problems.push(unreadable(file, error));
      }
    }
  }
  if (isFolder(root)) walk(root, '', []);
  return files;
}

/** The content of a JSON or YAML file, if it fits the schema. An empty file counts as none. */
export function readData<Schema extends z.ZodType>(
  source: TextFile | undefined,
  schema: Schema,
  problems: Problem[],
): z.output<Schema> | undefined {
  if (!source) return undefined;
  const { file, text } = source;
  const { value, fault } = parseData(text, file);
  if (fault)
    problems.push({ severity: 'error', file, ...fault, message: `This file cannot be parsed: ${fault.message}` });
  if (value == null) return undefined;
  const checked = validate(schema, value, { file });
  for (const problem of checked.problems ?? []) {
    const key = /([\w-]+)(?:\[\d+\])*:? /.exec(problem.message)?.[1];
    problems.push({ ...problem, line: key ? lineOfKey(text, key) : undefined });
  }
  return checked.value;
}

/** The first line on which a file mentions a quoted string. For problems in files that were run, not parsed. */
export function lineOf(file: string | undefined, value: string): number | undefined {
  const lines = (file && readTextFile(file, [])?.text.split('\n')) || [];
  return lines.findIndex((line) => ['"', "'", '`'].some((mark) => line.includes(mark + value + mark))) + 1 || undefined;
}
