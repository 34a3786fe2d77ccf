import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeCorpus } from './corpus.ts';

const MODULES = fileURLToPath(new URL('../tests/node_modules', import.meta.url));
const CLI = fileURLToPath(new URL('../packages/core/bin/mapdocs.js', import.meta.url));
// Workers are threads, so the process's own usage covers them. They run this too, and the last report is the highest.
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.log('usage',JSON.stringify(process.resourceUsage())))`;

const CONFIG = `import { defineConfig } from '@mapdocs/core';
import docs from '@mapdocs/plugin-docs';
import search from '@mapdocs/search/plugin';
import theme from '@mapdocs/theme/plugin';

export default defineConfig({ title: 'Bench', url: 'https://example.com', plugins: [docs(), search(), theme()] });
`;

export interface BenchSite {
  dir: string;
  /** The Markdown files. */
  files: string[];
  /** The route of a file. */
  route(file: string): string;
}

/** A site of generated pages in a temporary folder, which is removed when the benchmark ends. */
export function createBenchSite(pages: number): BenchSite {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-bench-')));
  process.on('exit', () => fs.rmSync(dir, { recursive: true, force: true }));
  fs.symlinkSync(MODULES, path.join(dir, 'node_modules'), 'junction');
  fs.writeFileSync(path.join(dir, 'mapdocs.config.ts'), CONFIG);
  const route = (file: string) => `/${path.relative(dir, file).replaceAll(path.sep, '/').replace(/\.md$/, '')}/`;
  return { dir, files: writeCorpus(path.join(dir, 'docs'), pages), route };
}

export function start({ dir }: BenchSite, ...args: string[]): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, CLI, ...args], { cwd: dir });
  child.stderr.pipe(process.stderr);
  return child;
}

export async function timeBuild(site: BenchSite): Promise<{ seconds: number; cpuSeconds: number; megabytes: number }> {
  const started = performance.now();
  const child = start(site, 'build');
  let output = '';
  child.stdout.on('data', (data: Buffer) => (output += data.toString()));
  const [code] = (await once(child, 'close')) as [number];
  if (code !== 0) throw new Error(`The build failed.\n${output}`);
  const usages = [...output.matchAll(/^usage (.*)/gm)].map(([, json = '']) => JSON.parse(json) as NodeJS.ResourceUsage);
  return {
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: Math.max(...usages.map(({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime)) / 1e6,
    megabytes: (Math.max(...usages.map(({ maxRSS }) => maxRSS)) * 1024) / 1e6,
  };
}
