import fs from 'node:fs';
import path from 'node:path';
import { decodeText, validate, type Problem } from '@mapdocs/core';
import type { z } from 'zod';
import { errorAt, type Place } from '../problem.ts';
import { lineOfKey, parseData } from './yaml.ts';

export const MARKDOWN = /\.mdx?$/i;

/** The bundler tries these, in this order, for an import that has no extension. */
const EXTENSIONS = ['.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx', '.json'];

/** Lists the files that an import of a path may mean. In TypeScript, `a.js` also stands for `a.ts` and `a.tsx`. */
export function moduleFiles(file: string): string[] {
  const completed = [file, `${file}/index`].flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
  const typeScript = [file.replace(/(?<=\.[cm]?)js(x?)$/, 'ts$1'), file.replace(/\.js$/, '.tsx')];
  return [...new Set([file, ...completed, ...typeScript])];
}

export interface TextFile {
  /** Absolute. */
  file: string;
  text: string;
  /** Set for a file that exists only in memory. */
  virtual?: { origin?: string; localized?: Record<string, string> };
}

/** Gives the file on disk that a text comes from. A generated page may have none. */
export const realFileOf = ({ file, virtual }: TextFile): string | undefined => (virtual ? virtual.origin : file);

/** The result has forward slashes on every system. */
export const relativeTo = (folder: string, file: string): string =>
  path.relative(folder, file).replaceAll(path.sep, '/');

/** Without the dot, an import would name a package, and a link could start from the root of the docs. */
export const withLeadingDot = (relative: string): string => (relative.startsWith('../') ? relative : `./${relative}`);

export const isFolder = (folder: string): boolean => fs.existsSync(folder) && fs.statSync(folder).isDirectory();

function unreadable(file: string, error: unknown): Problem {
  const { code = String(error) } = error as NodeJS.ErrnoException;
  const message = code === 'ELOOP' ? 'This symbolic link forms a loop.' : `This cannot be read (${code}).`;
  return errorAt({ file }, message, 'Check what it points to and its permissions, or remove it.');
}

const readFromDisk = (file: string): TextFile => ({ file, text: decodeText(fs.readFileSync(file)) });

export function readTextFile(file: string, problems: Problem[]): TextFile | undefined {
  try {
    return readFromDisk(file);
  } catch (error) {
    problems.push(unreadable(file, error));
    return undefined;
  }
}

const fileCache = new Map<string, { stamp: string; source: TextFile }>();
/** Some file systems keep time so coarsely that a second edit could leave the stamp as it was. */
const SETTLED_MS = 3000;

/** The dev server looks at every file after each edit. An unchanged file gives the same object again. */
export function readIfChanged(file: string): TextFile {
  const { size, ctimeMs, ino } = fs.statSync(file);
  const stamp = `${size} ${ctimeMs} ${ino}`;
  const known = fileCache.get(file);
  if (known?.stamp === stamp) return known.source;
  const source = readFromDisk(file);
  if (Date.now() - ctimeMs > SETTLED_MS) fileCache.set(file, { stamp, source });
  return source;
}

/** Reads the wanted files below a folder, by their relative path. It follows links, and skips hidden names. */
export function readFolder(
  root: string,
  wants: (file: string) => boolean,
  problems: Problem[],
  read = readFromDisk,
): Map<string, TextFile> {
  const files = new Map<string, TextFile>();
  function walk(folder: string, prefix: string, ancestors: string[]): void {
    const real = fs.realpathSync.native(folder);
    const leadsBackUp = ancestors.some((ancestor) => (ancestor + path.sep).startsWith(real + path.sep));
    if (leadsBackUp) {
      problems.push(unreadable(folder, { code: 'ELOOP' }));
      return;
    }
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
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

/** Gives the content of a JSON or YAML file, if it fits the schema. An empty file counts as none. */
export function readData<Schema extends z.ZodType>(
  source: TextFile | undefined,
  schema: Schema,
  problems: Problem[],
): z.output<Schema> | undefined {
  if (!source) return undefined;
  const { file, text } = source;
  const { value, fault } = parseData(text, file);
  if (fault) problems.push({ ...fault, file, message: `This file cannot be parsed: ${fault.message}` });
  if (value == null) return undefined;
  const checked = validate(schema, value, { file });
  for (const problem of checked.problems ?? []) problems.push({ ...problem, line: lineOfKey(text, problem.key ?? []) });
  return checked.value;
}

/** Finds a key of a page's front matter. A generated page has no line that its author could open. */
export const placeOfKey = ({ file, text, virtual }: TextFile, key: string): Place =>
  virtual ? { file: virtual.origin ?? file } : { file, line: lineOfKey(text, [key]) };

/** Finds the first mention of a quoted string. A sidebars file is run and not parsed, so no better place is known. */
export function placeOfString(file: string | undefined, value: string): Place {
  const source = file ? readTextFile(file, []) : undefined;
  const spellings = ['"', "'", '`'].map((quote) => quote + value + quote);
  const index = source?.text.split('\n').findIndex((line) => spellings.some((quoted) => line.includes(quoted))) ?? -1;
  return { file, line: index < 0 ? undefined : index + 1 };
}
