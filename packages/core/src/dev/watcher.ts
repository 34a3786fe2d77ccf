import fs from 'node:fs';
import path from 'node:path';
import { outputDir } from '../output/staging.ts';
import { isInside, statIfPresent } from '../util/files.ts';
import { errorCode } from '../util/problems.ts';

/** An editor saves in several steps. */
const SETTLE_MS = 15;
const IGNORED = /^(node_modules|\.git|\.mapdocs|\.turbo|\.idea|\.vs|\.DS_Store|4913)$|~$|\.(sw[px]|tmp|log)$/;

/** One watch per folder: Node's recursive one would go through node_modules on Linux. */
export class Watcher {
  readonly #dir: string;
  readonly #onChange: () => void;
  /** By real path, which also ends a loop of symbolic links. */
  readonly #folders = new Map<string, fs.FSWatcher>();
  readonly #added = new Set<string>();
  #timer?: NodeJS.Timeout;

  constructor(dir: string, onChange: () => void) {
    this.#dir = dir;
    this.#onChange = onChange;
    this.#watchTree(dir);
  }

  /** Follows a file or a folder outside the site too. */
  add(name: string): void {
    // The bundler names files with forward slashes on Windows too.
    const file = path.normalize(name);
    if (this.#added.has(file) || isInside(this.#dir, file) || file.split(path.sep).includes('node_modules')) return;
    this.#added.add(file);
    if (statIfPresent(file)?.isDirectory()) this.#watchTree(file);
    else this.#watch(path.dirname(file), (changed) => changed === file && this.#notify());
  }

  #notify(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onChange, SETTLE_MS);
  }

  #isIgnored(file: string): boolean {
    return IGNORED.test(path.basename(file)) || file === outputDir(this.#dir);
  }

  #watch(folder: string, listener: (file: string) => void): fs.FSWatcher | undefined {
    try {
      return fs.watch(folder, (_, name) => listener(path.join(folder, name ?? ''))).on('error', () => {});
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') console.warn(`Edits in ${folder} cannot be followed (${errorCode(error)}).`);
      return undefined;
    }
  }

  #watchTree(start: string): void {
    if (this.#isIgnored(start) || !statIfPresent(start)?.isDirectory()) return;
    const folder = fs.realpathSync(start);
    const watcher = !this.#folders.has(folder) && this.#watch(folder, (file) => this.#changed(file));
    if (!watcher) return;
    this.#folders.set(folder, watcher);
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.isSymbolicLink() && statIfPresent(file)?.isFile()) this.add(fs.realpathSync(file));
      else if (!entry.isFile()) this.#watchTree(file);
    }
  }

  #changed(file: string): void {
    if (this.#isIgnored(file)) return;
    // A folder that was replaced has its old name, and needs a new watch.
    for (const [folder, watcher] of this.#folders.has(file) ? this.#folders : []) {
      if (!isInside(file, folder)) continue;
      watcher.close();
      this.#folders.delete(folder);
    }
    try {
      this.#watchTree(file);
    } catch {
      // It was removed again meanwhile, which is reported next.
    }
    this.#notify();
  }
}
