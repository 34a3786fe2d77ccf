import fs from 'node:fs';
import path from 'node:path';
import type { Project } from '../1-config/load-project.ts';
import type { OwnedRoute } from '../2-routes/collect.ts';
import type { Pool } from '../../pool/pool.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import { makeCacheFolder, readCache, writeCache } from '../../util/cache-file.ts';
import { contentHash, readIfPresent, remove } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { entryFile, localKey, sourceText, type CompileJob, type PageSummary } from './compile.ts';

export interface CompiledPages {
  summaries: Map<OwnedRoute, PageSummary>;
  /** How many sources were not in the cache. */
  compiled: number;
  /** How many routes needed no compiling of their own. */
  reused: number;
  problems: Problem[];
}

type Waiting = { route: OwnedRoute; job: Omit<CompileJob, 'locales'> };

/** Compiles each distinct source once, and knows what is in the cache. */
export class PageStore {
  readonly #project: Project;
  readonly #key: string;
  readonly #index: Map<string, PageSummary>;

  constructor(project: Project, key: string) {
    this.#project = project;
    this.#key = key;
    const saved = readCache<{ key: string; summaries: PageSummary[] }>(path.join(project.workDir, 'index'));
    this.#index = new Map(saved?.key === key ? saved.summaries.map((summary) => [summary.entry, summary]) : []);
  }

  async compile(routes: Iterable<OwnedRoute>, pool: Pool): Promise<CompiledPages> {
    const result: CompiledPages = { summaries: new Map(), compiled: 0, reused: 0, problems: [] };
    const hashes = new Map<string, string>();
    const hashOf = (file: string) => hashes.get(file) ?? hashes.set(file, contentHash(readIfPresent(file))).get(file);
    const isFresh = ({ dependencies }: PageSummary) =>
      Object.entries(dependencies).every(([file, known]) => hashOf(file) === known);

    let waiting: Waiting[] = [];
    for (const route of routes) {
      const { source, plugin = '' } = route;
      if (!source) continue;
      const text = sourceText(source, result.problems);
      if (text === undefined) {
        result.problems.push({
          severity: 'error',
          file: source.file,
          message: 'This file is gone.',
          remedy: 'Build again.',
        });
        continue;
      }
      const key = hash(this.#key, plugin, path.extname(source.file), JSON.stringify(source.context ?? {}), text);
      const cached = this.#index.get(key) ?? this.#index.get(localKey(key, source.file));
      if (cached?.checksum && cached.digests[route.locale] && isFresh(cached)) result.summaries.set(route, cached);
      else waiting.push({ route, job: { key, plugin, source: { ...source, text } } });
    }

    // Equal sources are compiled as one. Those that turn out to read other files go round again, folder by folder.
    for (const byFolder of [false, true]) {
      waiting = await this.#compileGroups(waiting, byFolder, pool, result);
    }
    result.reused = result.summaries.size - result.compiled;
    return result;
  }

  async #compileGroups(waiting: Waiting[], byFolder: boolean, pool: Pool, result: CompiledPages): Promise<Waiting[]> {
    const groups = new Map<string, Waiting[]>();
    for (const item of waiting) {
      const name = byFolder ? localKey(item.job.key, item.job.source.file) : item.job.key;
      (groups.get(name) ?? groups.set(name, []).get(name)!).push(item);
    }
    const jobs = [...groups.values()].map((group) => {
      const { job } = group[0]!;
      const earlier = this.#index.get(job.key) ?? this.#index.get(localKey(job.key, job.source.file));
      const locales = [...Object.keys(earlier?.digests ?? {}), ...group.map(({ route }) => route.locale)];
      return { ...job, locales: [...new Set(locales)].sort() };
    });
    const summaries = await pool.run('compile', undefined, jobs);
    result.compiled += jobs.length;
    return [...groups.values()].flatMap((group, index) => {
      const summary = summaries[index]!;
      this.#index.set(summary.entry, summary);
      return group.filter(({ route, job }) => {
        const fits = summary.entry === job.key || summary.entry === localKey(job.key, job.source.file);
        if (fits) result.summaries.set(route, summary);
        return !fits;
      });
    });
  }

  /** Stores the index of these pages, and drops every other page from the cache. */
  save({ summaries, compiled }: CompiledPages): void {
    const kept = new Map([...summaries.values()].map((summary) => [summary.entry, summary]));
    if (compiled === 0 && kept.size === this.#index.size) return;
    writeCache(path.join(this.#project.workDir, 'index'), { key: this.#key, summaries: [...kept.values()] });
    this.prune(kept);
  }

  /** Removes the entries that the index does not list, such as those of earlier drafts of a page. */
  prune(kept = this.#index): void {
    const folder = entryFile(this.#project, '');
    makeCacheFolder(folder);
    for (const name of fs.readdirSync(folder)) if (!kept.has(name)) remove(path.join(folder, name));
  }
}
