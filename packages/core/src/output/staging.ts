import fs from 'node:fs';
import path from 'node:path';
import { assertOwnFolder, type Project } from '../config/load-project.ts';
import type { OutputFile } from '../types/route.ts';
import { makeCacheFolder, readCache, writeCache } from '../util/cache-file.ts';
import { remove, stamp, statIfPresent } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { fail } from '../util/problems.ts';
import { runDiskJob, type DiskJob } from './disk-jobs.ts';
import { DiskThread } from './disk-thread.ts';
import { createNew, writeNew } from './write-new.ts';

/** Files that were made together, with their stamps by path. */
interface Unit {
  stamps: Record<string, string>;
}

/** An output with fewer pages and other files is linked and removed faster than a thread starts. */
const UNITS_FOR_A_THREAD = 300;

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
  /** The output before the last. Removing a large one waits for the disk, so the next build does it on the side. */
  readonly #trash: string;
  readonly #manifest: string;
  /** By a hash of everything that went into them. */
  readonly #before: Map<string, Unit>;
  readonly #units = new Map<string, Unit>();
  readonly #thread?: DiskThread;
  readonly #emptyingTrash: Promise<void>;

  constructor({ site, workDir }: Project) {
    this.#output = outputDir(site.dir);
    this.folder = path.join(workDir, 'staging');
    this.#retired = path.join(workDir, 'retired');
    this.#trash = path.join(workDir, 'trash');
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
    if (this.#before.size >= UNITS_FOR_A_THREAD) this.#thread = new DiskThread();
    this.#emptyingTrash = this.#run({ remove: this.#trash });
    // `swap` reports it.
    this.#emptyingTrash.catch(() => {});
  }

  async #run(job: DiskJob): Promise<void> {
    return this.#thread ? this.#thread.run(job) : runDiskJob(job);
  }

  has(name: string): boolean {
    return statIfPresent(path.join(this.folder, name))?.isFile() ?? false;
  }

  /** What the last build made from the same input, if nobody has touched its files. */
  #keep(key: string): Unit | undefined {
    const unit = this.#before.get(key);
    const isChanged = ([name, known]: [string, string]) => stamp(`${this.#output}${path.sep}${name}`) !== known;
    if (!unit || Object.entries(unit.stamps).some(isChanged)) return undefined;
    this.#units.set(key, unit);
    return unit;
  }

  #linkJob(units: (Unit | undefined)[]): DiskJob {
    return { link: units.flatMap((unit) => Object.keys(unit?.stamps ?? {})), from: this.#output, to: this.folder };
  }

  /** Takes over the files of each key that has not changed. Nothing may be written until `linking` has ended. */
  reuse<Kept extends Unit>(keys: string[]): { units: (Kept | undefined)[]; linking?: Promise<void> } {
    const units = keys.map((key) => this.#keep(key) as Kept | undefined);
    return { units, linking: units.some(Boolean) ? this.#run(this.#linkJob(units)) : undefined };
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
    if (this.has(name)) return;
    const kept = this.#keep(key);
    if (kept) return runDiskJob(this.#linkJob([kept]));
    create();
    this.record(key, { stamps: { [name]: stamp(path.join(this.folder, name)) } });
  }

  async swap(): Promise<void> {
    await this.#emptyingTrash;
    const replaces = fs.existsSync(this.#output);
    writeCache(this.#manifest, [...this.#units]);
    if (replaces) fs.renameSync(this.#output, this.#retired);
    try {
      fs.renameSync(this.folder, this.#output);
    } catch (error) {
      if (replaces) fs.renameSync(this.#retired, this.#output);
      throw error;
    }
    if (replaces && this.#thread) fs.renameSync(this.#retired, this.#trash);
    else remove(this.#retired);
  }

  /** Drops whatever was not swapped in. */
  async close(): Promise<void> {
    await this.#thread?.close();
    remove(this.folder);
  }
}
