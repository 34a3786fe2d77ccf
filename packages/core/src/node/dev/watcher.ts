import path from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { isInPackage } from '../cache/inputs.ts';
import { outputDir } from '../steps/7-output/staging.ts';
import { isInside } from '../util/files.ts';
import { describeError } from '../util/problems.ts';

/** An editor saves in several steps, so a change is reported only after this much quiet. */
const SETTLE_MS = 15;
/** Vim writes a file named 4913 to test a folder. */
const IGNORED_NAMES = new Set(['node_modules', '.git', '.mapdocs', '.turbo', '.idea', '.vs', '.DS_Store', '4913']);
const IGNORED_ENDINGS = ['~', '.swp', '.swx', '.tmp', '.log'];

function isIgnoredName(name: string): boolean {
  return IGNORED_NAMES.has(name) || IGNORED_ENDINGS.some((ending) => name.endsWith(ending));
}

/** Reports each burst of changes in a site once. */
export class Watcher {
  /** Once this has resolved, no edit is missed. */
  readonly ready: Promise<void>;
  readonly #dir: string;
  readonly #chokidar: FSWatcher;
  readonly #added = new Set<string>();

  constructor(dir: string, onChange: () => void) {
    const ignored = (file: string) => isIgnoredName(path.basename(file)) || path.resolve(file) === outputDir(dir);
    let timer: NodeJS.Timeout | undefined;
    const notify = () => {
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLE_MS);
    };
    this.#dir = dir;
    this.#chokidar = watch(dir, { ignored, ignoreInitial: true, atomic: false })
      .on('all', notify)
      // chokidar drops a file's second change within 50 ms, and that one may be the end of a save.
      .on('raw', (event, name) => {
        if (event === 'change' && name && !ignored(name)) notify();
      })
      .on('error', (error) => console.warn(`Some edits cannot be followed: ${describeError(error)}`));
    this.ready = new Promise((resolve) => this.#chokidar.once('ready', resolve));
  }

  /** Follows a file or a folder outside the site too. */
  add(file: string): void {
    if (this.#added.has(file) || isInside(this.#dir, file) || isInPackage(file)) return;
    this.#added.add(file);
    this.#chokidar.add(file);
  }
}
