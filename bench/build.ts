// How builds grow with a site. `tsx bench/build.ts [PAGES…]`, after a build. Ratios are to the first size.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { createBenchSite, timeBuild, type BenchSite } from './site.ts';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10, 10_000];
const OLD_VERSIONS = ['4.0', '3.0', '2.0', '1.0'];

/** A page in the middle of the site, with its styles and scripts. */
function firstLoadKilobytes(site: BenchSite): number {
  const read = (url: string) => fs.readFileSync(path.join(site.dir, 'build', url));
  const html = read(`${site.route(site.files[site.files.length >> 1]!)}index.html`);
  const assets = [...html.toString().matchAll(/(?:src|href)="(\/assets\/[^"]+)"/g)].map(([, url]) => read(url!));
  return [html, ...assets].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / 1000;
}

/** In each, a tenth of the pages differ from every other version's. */
function addVersions({ dir, files }: BenchSite): void {
  fs.writeFileSync(path.join(dir, 'versions.json'), JSON.stringify(OLD_VERSIONS));
  for (const [offset, name] of OLD_VERSIONS.entries()) {
    const folder = path.join(dir, 'versioned_docs', `version-${name}`);
    fs.cpSync(path.join(dir, 'docs'), folder, { recursive: true });
    for (const file of files.filter((_, index) => index % 10 === offset)) {
      fs.appendFileSync(path.join(folder, path.relative(path.join(dir, 'docs'), file)), `\nOnly in ${name}.\n`);
    }
  }
}

let first: number[] | undefined;

async function measure(label: string, site: BenchSite): Promise<void> {
  const cold = await timeBuild(site);
  const load = firstLoadKilobytes(site);
  fs.appendFileSync(site.files[0]!, '\nOne more sentence.\n');
  const figures = [cold.seconds, (await timeBuild(site)).seconds, cold.megabytes, load];
  first ??= figures;
  const cells = figures.map(
    (figure, index) => `${figure.toFixed(index === 2 ? 0 : 1)} (${(figure / first![index]!).toFixed(2)}×)`,
  );
  console.log(`| ${label} | ${cells.join(' | ')} |`);
}

console.log('| Pages | Cold s | After one edit s | Peak MB | First load kB |\n|---|--:|--:|--:|--:|');
for (const size of SIZES) await measure(size.toLocaleString('en'), createBenchSite(size));
const versioned = createBenchSite(SIZES[0]!);
addVersions(versioned);
await measure(`${SIZES[0]!.toLocaleString('en')} in 5 versions`, versioned);
