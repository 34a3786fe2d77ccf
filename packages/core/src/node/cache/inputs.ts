import fs from 'node:fs';
import path from 'node:path';
import { contentHash, readIfPresent, stamp, statIfPresent } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { unobserved, type InputKind } from './read-hooks.ts';

/** The endings that the bundler tries for an import. */
const RESOLVED_EXTENSIONS = ['', '.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx', '.json'];

function listing(folder: string, recursive: boolean): string {
  if (!statIfPresent(folder)?.isDirectory()) return '';
  return hash(...fs.readdirSync(folder, { recursive, encoding: 'utf8' }).sort());
}

/** For each kind of input, a text that changes whenever the input does. It is empty for what does not exist. */
const FINGERPRINTS: Record<InputKind, (name: string) => string> = {
  file: (file) => contentHash(readIfPresent(file)),
  // A folder's time changes with every file in it, which is of no interest to whoever asks if it exists.
  stat: (file) => (statIfPresent(file)?.isDirectory() ? 'folder' : stamp(file)),
  folder: (folder) => listing(folder, false),
  tree: (folder) => listing(folder, true),
  // The value is hashed, since it may be a secret and the cache may be shared.
  env: (name) => (process.env[name] === undefined ? '' : hash(process.env[name])),
};

/** What a cached result was made from: fingerprints by `kind:name`. */
export type Inputs = Record<string, string>;

function splitInput(input: string): [kind: InputKind, name: string] {
  const colon = input.indexOf(':');
  return [input.slice(0, colon) as InputKind, input.slice(colon + 1)];
}

export const isInPackage = (file: string): boolean => /[\\/]node_modules([\\/]|$)/.test(file);

function fingerprint(kind: InputKind, name: string): string {
  try {
    return unobserved(() => FINGERPRINTS[kind](name));
  } catch {
    return 'unreadable';
  }
}

/** The first fingerprint stays, so an input that changes during a build does not pass for current in the next. */
export function addInput(inputs: Inputs, kind: InputKind, name: string): void {
  inputs[`${kind}:${name}`] ??= fingerprint(kind, name);
}

/** Adds a module's file, and the files that an import of it would find first if they existed. */
export function addModule(inputs: Inputs, file: string): void {
  if (isInPackage(file)) return addInput(inputs, 'stat', file);
  addInput(inputs, 'file', file);
  const { dir, name, ext } = path.parse(file);
  if (!RESOLVED_EXTENSIONS.includes(ext)) return;
  const stems = name === 'index' ? [path.join(dir, name), dir] : [path.join(dir, name)];
  const candidates = stems.flatMap((stem) => RESOLVED_EXTENSIONS.map((extension) => stem + extension));
  for (const candidate of [...candidates, path.join(dir, 'package.json')]) {
    if (candidate !== file) addInput(inputs, 'stat', candidate);
  }
}

export const areCurrent = (inputs: Inputs): boolean =>
  Object.entries(inputs).every(([input, known]) => fingerprint(...splitInput(input)) === known);

/** The files and folders among the inputs whose content was read. */
export function filesOf(inputs: Inputs): string[] {
  const named = Object.keys(inputs).map(splitInput);
  return named.filter(([kind]) => kind === 'file' || kind === 'tree').map(([, file]) => file);
}
