// What a kilobyte of generated MDX costs, beside one of ordinary Markdown. `tsx bench/api.ts [FOLDER]`, after a build.
// FOLDER holds the Markdown to compare with; the default is the generated corpus.
import fs from 'node:fs';
import path from 'node:path';
import { writeApiCorpus } from './api-corpus.ts';
import { createBenchSite, timeBuild, type BenchSite } from './site.ts';

const RUNS = 3;
const [folder] = process.argv.slice(2);

function sizesOf({ dir }: BenchSite): number[] {
  const names = fs.readdirSync(path.join(dir, 'docs'), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => /\.mdx?$/.test(name)).map((name) => fs.statSync(path.join(dir, 'docs', name)).size);
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const tiny = createBenchSite(1);
const markdown = createBenchSite(folder ? 0 : 2000);
if (folder) fs.cpSync(folder, path.join(markdown.dir, 'docs'), { recursive: true });
const api = createBenchSite(0);
writeApiCorpus(api.dir, sum(sizesOf(markdown)));

// The sites take turns, so that a slow minute of the machine hits them alike.
const times = new Map([tiny, markdown, api].map((site) => [site, [] as number[]]));
for (let run = 0; run < RUNS; run++) {
  for (const [site, seconds] of times) {
    for (const name of ['.mapdocs', 'build']) fs.rmSync(path.join(site.dir, name), { recursive: true, force: true });
    seconds.push((await timeBuild(site)).cpuSeconds);
  }
}

const medianOf = (site: BenchSite): number => times.get(site)!.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)]!;
/** What a site of one page costs is taken off, since it would hide the difference. */
const costOf = (site: BenchSite): number => ((medianOf(site) - medianOf(tiny)) * 1e6) / sum(sizesOf(site));

console.log('| Corpus | Pages | kB | CPU s | CPU ms per kB |\n|---|--:|--:|--:|--:|');
for (const [label, site] of Object.entries({ Markdown: markdown, 'Generated MDX': api })) {
  const sizes = sizesOf(site);
  const cost = `${costOf(site).toFixed(2)} (${(costOf(site) / costOf(markdown)).toFixed(2)}×)`;
  console.log(
    `| ${label} | ${sizes.length} | ${Math.round(sum(sizes) / 1000)} | ${medianOf(site).toFixed(1)} | ${cost} |`,
  );
}
