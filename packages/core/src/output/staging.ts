import fs from 'node:fs';
import path from 'node:path';
import { assertOwnFolder, type Project } from '../config/load-project.ts';
import type { OutputFile } from '../types/route.ts';
import { makeCacheFolder, readCache, writeCache } from '../util/cache-file.ts';
import { remove, stamp, statIfPresent } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { errorCode, fail } from '../util/problems.ts';
import { createNew, writeNew } from './write-new.ts';

/** Files that were made together, with their stamps by path. */
interface Unit {
  stamps: Record<string, string>;
}

export const outputDir = (siteDir: string): string => path.join(siteDir, 'build');

/** Many repositories keep their build scripts under this name. */
function assertIsOutput(folder: string): void {
  const stats = statIfPresent(folder);
  if (!stats) return;
  const names = stats.isDirectory() ? fs.readdirSync(folder).filter((name) => !name.startsWith('.')) : undefined;
  if (names && (names.length === 0 || names.some((name) => name.endsWith('.html')))) return;
  const message = 'This is not a built site, and the build would delete it.';
  fail({ file: folder, message, remedy: 'Move or remove it, or put the site in a folder of its own.' });
}

/** The next output. It grows in the cache folder, from links to what has not changed, and then takes `build/`'s place. */
export class Staging {
  readonly folder: string;
  readonly #output: string;
  readonly #retired: string;
  readonly #manifest: string;
  /** By a hash of everything that went into them. */
  readonly #before: Map<string, Unit>;
  readonly #units = new Map<string, Unit>();

  constructor({ site, workDir }: Project) {
    this.#output = outputDir(site.dir);
    this.folder = path.join(workDir, 'staging');
    this.#retired = path.join(workDir, 'retired');
    this.#manifest = path.join(workDir, 'output');
    assertOwnFolder(site.dir, this.#output);
    makeCacheFolder(workDir);
    // A build was killed between the two renames of its swap.
    if (!fs.existsSync(this.#output) && statIfPresent(this.#retired)?.isDirectory())
      fs.renameSync(this.#retired, this.#output);
    remove(this.#retired);
    remove(this.folder);
    this.#before = new Map(readCache<[string, Unit][]>(this.#manifest));
    if (this.#before.size === 0) assertIsOutput(this.#output);
    makeCacheFolder(this.folder);
  }

  has(name: string): boolean {
    return statIfPresent(path.join(this.folder, name))?.isFile() ?? false;
  }

  /** Takes over the files that the last build made from the same input, if nobody has touched them. */
  reuse<Kept extends Unit>(key: string): Kept | undefined {
    const unit = this.#before.get(key);
    const files = Object.entries(unit?.stamps ?? {});
    if (!unit || files.some(([name, known]) => stamp(path.join(this.#output, name)) !== known)) return undefined;
    for (const [name] of files) createNew(this.folder, name, (file) => linkOrCopy(path.join(this.#output, name), file));
    this.#units.set(key, unit);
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
    this.#add(name, hash(name, source, stamp(source)), () => createNew(this.folder, name, copy));
  }

  #add(name: string, key: string, create: () => void): void {
    if (this.has(name) || this.reuse(key)) return;
    create();
    this.record(key, { stamps: { [name]: stamp(path.join(this.folder, name)) } });
  }

  async swap(): Promise<void> {
    const replaces = fs.existsSync(this.#output);
    writeCache(this.#manifest, [...this.#units]);
    if (replaces) fs.renameSync(this.#output, this.#retired);
    try {
      fs.renameSync(this.folder, this.#output);
    } catch (error) {
      if (replaces) fs.renameSync(this.#retired, this.#output);
      throw error;
    }
    // Several at a time, since each removal waits for the disk.
    await fs.promises.rm(this.#retired, { recursive: true, force: true, maxRetries: 3 });
  }

  discard(): void {
    remove(this.folder);
  }
}

function linkOrCopy(source: string, file: string): void {
  try {
    fs.linkSync(source, file);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw error;
    fs.copyFileSync(source, file, fs.constants.COPYFILE_EXCL);
  }
}
