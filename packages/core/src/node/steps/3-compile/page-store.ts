import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Pool } from '../../pool/pool.ts';
import { makeCacheFolder, readCache, writeCache } from '../../util/cache-file.ts';
import { contentHash, readIfPresent, remove } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import type { Project } from '../1-config/load-project.ts';
import type { OwnedRoute } from '../2-routes/collect.ts';
import { entryFile, folderKey, sourceText, type CompileJob, type PageSummary } from './compile.ts';

export interface CompiledPages {
  summaries: Map<OwnedRoute, PageSummary>;
  /** How many sources were not in the cache. */
  compiled: number;
  problems: Problem[];
}

/** A route whose page is not in the cache. */
interface Miss {
  route: OwnedRoute;
  job: Omit<CompileJob, 'locales'>;
}

/** Compiles each distinct source once, and knows what is in the cache. */
export class PageStore {
  readonly #project: Project;
  readonly #key: string;
  /** The summary of each cached page, by the name of its entry. */
  readonly #index = new Map<string, PageSummary>();

  constructor(project: Project, key: string) {
    this.#project = project;
    this.#key = key;
    const saved = readCache<{ key: string; summaries: PageSummary[] }>(path.join(project.workDir, 'index'));
    if (saved?.key !== key) return;
    for (const summary of saved.summaries) this.#index.set(summary.entry, summary);
  }

  async compile(routes: Iterable<OwnedRoute>, pool: Pool): Promise<CompiledPages> {
    const result: CompiledPages = { summaries: new Map(), compiled: 0, problems: [] };
    const misses = this.#takeFromCache(routes, result);
    // Equal sources are compiled as one. Those that turn out to read other files are then compiled for each folder.
    const inOtherFolders = await this.#compileGroups(misses, (job) => job.key, pool, result);
    await this.#compileGroups(inOtherFolders, (job) => folderKey(job.key, job.source.file), pool, result);
    return result;
  }

  #find({ key, source }: Miss['job']): PageSummary | undefined {
    return this.#index.get(key) ?? this.#index.get(folderKey(key, source.file));
  }

  /** Adds the cached pages that are still right to `result`, and returns the other routes. */
  #takeFromCache(routes: Iterable<OwnedRoute>, result: CompiledPages): Miss[] {
    // Many pages may depend on one file, which is then read only once.
    const hashes = new Map<string, string>();
    function isUnchanged([file, known]: [string, string]): boolean {
      if (!hashes.has(file)) hashes.set(file, contentHash(readIfPresent(file)));
      return hashes.get(file) === known;
    }

    const misses: Miss[] = [];
    for (const route of routes) {
      const { source, plugin = '' } = route;
      if (!source) continue;
      const text = sourceText(source, result.problems);
      if (text === undefined) {
        const message = 'This file is gone.';
        result.problems.push({ severity: 'error', file: source.file, message, remedy: 'Build again.' });
        continue;
      }
      const key = hash(this.#key, plugin, path.extname(source.file), JSON.stringify(source.context ?? {}), text);
      const job = { key, plugin, source: { ...source, text } };
      const cached = this.#find(job);
      const isComplete = cached?.checksum && cached.digests[route.locale];
      if (isComplete && Object.entries(cached.dependencies).every(isUnchanged)) result.summaries.set(route, cached);
      else misses.push({ route, job });
    }
    return misses;
  }

  /** Compiles the first source of each group, and returns the routes that cannot share its page. */
  async #compileGroups(
    misses: Miss[],
    groupOf: (job: Miss['job']) => string,
    pool: Pool,
    result: CompiledPages,
  ): Promise<Miss[]> {
    const byName = new Map<string, [Miss, ...Miss[]]>();
    for (const miss of misses) {
      const name = groupOf(miss.job);
      const group = byName.get(name);
      if (group) group.push(miss);
      else byName.set(name, [miss]);
    }
    const groups = [...byName.values()];

    const jobs = groups.map((group) => {
      const [{ job }] = group;
      // The new entry replaces the cached one, so it must serve that one's locales too.
      const cachedLocales = Object.keys(this.#find(job)?.digests ?? {});
      const locales = new Set([...cachedLocales, ...group.map(({ route }) => route.locale)]);
      return { ...job, locales: [...locales].sort() };
    });
    const summaries = await pool.run('compile', undefined, jobs);
    result.compiled += jobs.length;

    const remaining: Miss[] = [];
    for (const [index, summary] of summaries.entries()) {
      this.#index.set(summary.entry, summary);
      for (const { route, job } of groups[index]!) {
        const isShared = summary.entry === job.key || summary.entry === folderKey(job.key, job.source.file);
        if (isShared) result.summaries.set(route, summary);
        else remaining.push({ route, job });
      }
    }
    return remaining;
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
