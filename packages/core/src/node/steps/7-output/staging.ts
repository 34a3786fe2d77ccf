import fs from 'node:fs';
import path from 'node:path';
import { assertOwnFolder, type Project } from '../1-config/load-project.ts';
import type { OutputFile } from '../../../shared/types/route.ts';
import { makeCacheFolder, readCache, writeCache } from '../../util/cache-file.ts';
import { changeStamp, remove, stamp, statIfPresent } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { errorCode, fail } from '../../util/problems.ts';
import { renameOutput } from './rename.ts';
import { createNew, writeNew } from './write-new.ts';

/** Files that were made together, with their stamps by path. */
interface Unit {
  stamps: Record<string, string>;
}

/** These files only keep a folder in place or describe it, so a folder with nothing else counts as empty. */
const PLACEHOLDERS = new Set(['.gitkeep', '.gitignore', '.DS_Store']);

export const outputDir = (siteDir: string): string => path.join(siteDir, 'build');

/** Many repositories keep scripts or reports in `build/`. mapdocs and Docusaurus both write the two names below. */
function looksLikeOutput(folder: string): boolean {
  const stats = statIfPresent(folder);
  if (!stats?.isDirectory()) return !stats;
  const names = fs.readdirSync(folder).filter((name) => !PLACEHOLDERS.has(name));
  return names.length === 0 || (names.includes('404.html') && names.includes('assets'));
}

function linkOrCopy(source: string, file: string): void {
  try {
    fs.linkSync(source, file);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw error;
    fs.copyFileSync(source, file, fs.constants.COPYFILE_EXCL);
  }
}

/** The next output. It grows in the cache folder, from links to what has not changed, and then takes `build/`'s place. */
export class Staging {
  readonly folder: string;
  readonly #output: string;
  readonly #retired: string;
  readonly #manifest: string;
  /** The units of the last output and of this one, each under a hash of everything that went into it. */
  readonly #before: Map<string, Unit>;
  readonly #units = new Map<string, Unit>();

  constructor({ site, workDir }: Project) {
    this.#output = outputDir(site.dir);
    this.folder = path.join(workDir, 'staging');
    this.#retired = path.join(workDir, 'retired');
    this.#manifest = path.join(workDir, 'output');
    assertOwnFolder(site.dir, this.#output);
    makeCacheFolder(workDir);
    const wasSwapCut = !fs.existsSync(this.#output) && statIfPresent(this.#retired)?.isDirectory();
    if (wasSwapCut) fs.renameSync(this.#retired, this.#output);
    // The first release left a whole output in `trash`.
    for (const leftover of [this.#retired, this.folder, path.join(workDir, 'trash')]) remove(leftover);
    this.#before = new Map(readCache<[string, Unit][]>(this.#manifest));
    if (!looksLikeOutput(this.#output) && ![...this.#before.values()].some((unit) => this.#isIntact(unit))) {
      const message = 'This is not a built site, and the build would delete it.';
      fail({ file: this.#output, message, remedy: 'Move or remove it, or put the site in a folder of its own.' });
    }
    makeCacheFolder(this.folder);
  }

  has(name: string): boolean {
    return statIfPresent(path.join(this.folder, name))?.isFile() ?? false;
  }

  #isIntact({ stamps }: Unit): boolean {
    const files = Object.entries(stamps);
    return files.length > 0 && files.every(([name, known]) => stamp(path.join(this.#output, name)) === known);
  }

  /** Takes over what the last build made from the same input, if nobody has touched its files. */
  reuse<Kept extends Unit>(key: string): Kept | undefined {
    const unit = this.#before.get(key);
    if (!unit || !this.#isIntact(unit)) return undefined;
    for (const name of Object.keys(unit.stamps)) {
      createNew(this.folder, name, (file) => linkOrCopy(path.join(this.#output, name), file));
    }
    this.record(key, unit);
    return unit as Kept;
  }

  record(key: string, unit: Unit): void {
    this.#units.set(key, unit);
  }

  /** Does nothing where the output has a file of that name already. */
  write(file: OutputFile): void {
    this.#add(file.path, hash(file.path, file.content), () => writeNew(this.folder, file));
  }

  copy(name: string, source: string): void {
    const copy = (file: string) => fs.copyFileSync(source, file, fs.constants.COPYFILE_EXCL);
    this.#add(name, hash(name, source, changeStamp(source)), () => createNew(this.folder, name, copy));
  }

  #add(name: string, key: string, create: () => void): void {
    if (this.has(name) || this.reuse(key)) return;
    create();
    this.record(key, { stamps: { [name]: stamp(path.join(this.folder, name)) } });
  }

  async swap(): Promise<void> {
    const replaces = fs.existsSync(this.#output);
    writeCache(this.#manifest, [...this.#units]);
    if (replaces) await renameOutput(this.#output, this.#retired);
    try {
      await renameOutput(this.folder, this.#output);
    } catch (error) {
      if (replaces) await renameOutput(this.#retired, this.#output);
      throw error;
    }
    // Removing a folder waits for the disk, and this way several wait at once.
    await fs.promises.rm(this.#retired, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Drops whatever was not swapped in. */
  discard(): void {
    remove(this.folder);
  }
}
