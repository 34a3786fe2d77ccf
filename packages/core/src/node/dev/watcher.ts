import path from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { isInPackage } from '../cache/inputs.ts';
import { outputDir } from '../steps/7-output/staging.ts';
import { isInside } from '../util/files.ts';
import { describeError } from '../util/problems.ts';

/** An editor saves in several steps. */
const SETTLE_MS = 15;
const IGNORED = /^(node_modules|\.git|\.mapdocs|\.turbo|\.idea|\.vs|\.DS_Store|4913)$|~$|\.(sw[px]|tmp|log)$/;

/** Reports each burst of changes in a site once. */
export class Watcher {
  /** From then on, no edit is missed. */
  readonly ready: Promise<void>;
  readonly #dir: string;
  readonly #chokidar: FSWatcher;
  readonly #added = new Set<string>();

  constructor(dir: string, onChange: () => void) {
    const ignored = (file: string) => IGNORED.test(path.basename(file)) || path.resolve(file) === outputDir(dir);
    let timer: NodeJS.Timeout | undefined;
    const notify = () => {
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLE_MS);
    };
    this.#dir = dir;
    this.#chokidar = watch(dir, { ignored, ignoreInitial: true, atomic: false })
      .on('all', notify)
      // chokidar drops a file's second change within 50 ms, and that one may be the end of a save.
      .on('raw', (event, name) => event === 'change' && name && !ignored(name) && notify())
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
