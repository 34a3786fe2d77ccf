import fs from 'node:fs';
import path from 'node:path';
import type { Project } from '../config/load-project.ts';
import { makeCacheFolder, readCache, writeCache } from '../util/cache-file.ts';
import { remove, stamp, statIfPresent } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { AUTHORED } from './entry-code.ts';
import { planBundle, type BundlePlan, type Needs } from './plan.ts';
import type { ViteRun } from './run-vite.ts';

/** A site's code, bundled for the browser and for the prerender. The browser's files are relative to `folder`. */
export interface Bundle {
  folder: string;
  files: string[];
  /** The one stylesheet: its text where pages hold it themselves, or else its file. */
  style?: { text: string } | { file: string };
  /** The entry, then the chunks that it imports. */
  scripts: string[];
  /** The further chunks of each module id. */
  chunks: Record<string, string[]>;
  /** The absolute path of the module whose default export is a `Prerender`. */
  server: string;
}

interface BundleRecord {
  key: string;
  /** Of what the bundler read and of what it wrote. */
  stamps: Record<string, string>;
  bundle: Bundle;
}

/** A linked stylesheet delays the first paint by a round trip, and the router loads only one document per visit. */
const MAX_INLINE_STYLE = 64_000;

function describeStyle(output: ViteRun['output']): Bundle['style'] {
  const sheet = output.find(({ fileName }) => /^assets\/style-.*\.css$/.test(fileName));
  if (sheet?.type !== 'asset') return undefined;
  const text = Buffer.from(sheet.source).toString();
  return text.length > MAX_INLINE_STYLE || /<\/style/i.test(text) ? { file: sheet.fileName } : { text };
}

function describeClient({ output, files }: ViteRun, plan: BundlePlan): Omit<Bundle, 'folder' | 'server'> {
  const chunks = output.filter((file) => file.type === 'chunk');
  function withImports(name: string | undefined, found = new Set<string>()): Set<string> {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (chunk && !found.has(chunk.fileName)) {
      found.add(chunk.fileName);
      for (const imported of chunk.imports) withImports(imported, found);
    }
    return found;
  }
  const scripts = withImports(chunks.find(({ isEntry }) => isEntry)?.fileName);
  const chunksOf = (id: string): string[] => {
    const file = files[id]!;
    const chunk = chunks.find((it) => it.facadeModuleId === file) ?? chunks.find((it) => it.moduleIds.includes(file));
    return [...withImports(chunk?.fileName)].filter((name) => !scripts.has(name));
  };
  const names = output.map(({ fileName }) => fileName).sort();
  return {
    files: names,
    style: describeStyle(output),
    scripts: [...scripts],
    chunks: Object.fromEntries([
      ...Object.keys(plan.registered).map((id) => [id, chunksOf(id)]),
      ...plan.authored.map((id) => [id, [...chunksOf(AUTHORED), ...chunksOf(id)]]),
    ]) as Record<string, string[]>,
  };
}

function save(folder: string, { output }: ViteRun): string[] {
  return output.map((item) => {
    const file = path.join(folder, item.fileName);
    makeCacheFolder(path.dirname(file));
    fs.writeFileSync(file, item.type === 'chunk' ? item.code : item.source);
    return file;
  });
}

const recordFileOf = ({ workDir }: Project): string => path.join(workDir, 'bundle', 'record');

/** Vite takes longer to load than to run. Called while pages compile, this keeps no worker waiting for it later. */
export async function loadBundlerIfDue(project: Project): Promise<void> {
  // `bundleSite` reports a failure.
  if (!fs.existsSync(recordFileOf(project))) await import('./run-vite.ts').catch(() => {});
}

/** Runs Vite, unless the plan and every file that it read last time are the same. */
export async function bundleSite(
  project: Project,
  projectKey: string,
  needs: Needs,
  onInput: (file: string) => void = () => {},
): Promise<Bundle> {
  const plan = planBundle(project, needs);
  const key = hash(projectKey, JSON.stringify(plan));
  const recordFile = recordFileOf(project);
  const root = path.dirname(recordFile);
  const record = readCache<BundleRecord>(recordFile);
  if (record?.key === key && Object.entries(record.stamps).every(([file, known]) => stamp(file) === known)) {
    Object.keys(record.stamps).forEach(onInput);
    return record.bundle;
  }

  const { runVite } = await import('./run-vite.ts');
  const started = Date.now();
  const inputs = new Set<string>();
  const client = await runVite(project, plan, needs, false, inputs);
  const server = await runVite(project, plan, needs, true, inputs);
  inputs.forEach(onInput);
  // A file that was saved while the bundler ran may have been read before that, so its stamp must not match next time.
  const isRecent = (time = 0) => time >= started && time <= Date.now();
  const stamps = Object.fromEntries(
    [...inputs].map((file) => [file, isRecent(statIfPresent(file)?.mtimeMs) ? '?' : stamp(file)]),
  );

  // A tab that is open on the dev server may still ask for the chunks of an earlier bundle.
  if (project.site.mode === 'build' || !record) remove(root);
  const folder = path.join(root, 'client');
  for (const file of [...save(folder, client), ...save(path.join(root, 'server'), server)]) stamps[file] = stamp(file);
  const entry = server.output.find((file) => file.type === 'chunk' && file.isEntry)!;
  const bundle = { ...describeClient(client, plan), folder, server: path.join(root, 'server', entry.fileName) };
  writeCache(recordFile, { key, stamps, bundle } satisfies BundleRecord);
  return bundle;
}
