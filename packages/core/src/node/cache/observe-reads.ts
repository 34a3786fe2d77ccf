// The author's code (the config, its plugins, components) reads files and variables without telling mapdocs. Node has
// no hook for that, so the functions that read are wrapped. They behave as before.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { addInput, isInPackage, type InputKind, type Inputs } from './inputs.ts';

type Reader = (...args: unknown[]) => unknown;

const READERS: Record<string, InputKind> = {
  readFile: 'file',
  createReadStream: 'file',
  readdir: 'folder',
  opendir: 'folder',
  stat: 'stat',
  lstat: 'stat',
  access: 'stat',
  exists: 'stat',
};

/** Those of the tasks that are running in this thread. */
const observers = new Set<Inputs>();
let isInstalled = false;

function noteRead(kind: InputKind, name: string): void {
  for (const inputs of observers) addInput(inputs, kind, name);
}

function noteFileRead(kind: InputKind, [target, options]: unknown[]): void {
  if (observers.size === 0 || !(target instanceof URL || typeof target === 'string')) return;
  const file = target instanceof URL ? fileURLToPath(target) : path.resolve(target);
  // The lockfile stands for the packages, and the cache is no input.
  if (isInPackage(file) || file.split(path.sep).includes('.mapdocs')) return;
  const isRecursive = (options as { recursive?: boolean } | undefined)?.recursive;
  noteRead(kind === 'folder' && isRecursive ? 'tree' : kind, file);
}

function wrap(owner: object, name: string, kind: InputKind): void {
  const functions = owner as Record<string, Reader | undefined>;
  if (!functions[name]) return;
  functions[name] = new Proxy(functions[name], {
    apply(read, self, args: unknown[]) {
      noteFileRead(kind, args);
      return read.apply(self, args);
    },
  });
}

function install(): void {
  isInstalled = true;
  for (const [name, kind] of Object.entries(READERS)) {
    wrap(fs, name, kind);
    wrap(fs, `${name}Sync`, kind);
    wrap(fs.promises, name, kind);
  }
  syncBuiltinESMExports();
  process.env = new Proxy(process.env, {
    get(env, name) {
      if (typeof name === 'string') noteRead('env', name);
      return Reflect.get(env, name) as unknown;
    },
    has(env, name) {
      if (typeof name === 'string') noteRead('env', name);
      return name in env;
    },
    set: (env, name, value) => Reflect.set(env, name, value),
  });
}

/** Adds to `inputs` the files and environment variables that this thread reads while `task` runs. */
export async function observeReads<Result>(inputs: Inputs, task: () => Promise<Result>): Promise<Result> {
  if (!isInstalled) install();
  observers.add(inputs);
  try {
    return await task();
  } finally {
    observers.delete(inputs);
  }
}
