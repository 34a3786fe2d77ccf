// What a search downloads and how long a keystroke takes. `tsx bench/search.ts [PAGES]`.
import { gzipSync } from 'node:zlib';
import { buildIndex, createSearch } from '../packages/search/src/index.ts';
import { generateCorpus } from './corpus.ts';
import { createRandom, createWriter } from './corpus-words.ts';

const PAGES = Number(process.argv[2] ?? 10_000);
const QUERIES = 100;
const SUGGESTIONS = 8;

const pages = [...generateCorpus(PAGES)];
const started = performance.now();
const files = new Map(buildIndex(pages).map(({ path, content }) => [path, content]));
console.log(`${PAGES} pages indexed in ${((performance.now() - started) / 1000).toFixed(1)} s, as ${files.size} files`);

const sizes = new Map<string, number>();
function gzippedSize(path: string): number {
  if (!sizes.has(path)) sizes.set(path, gzipSync(files.get(path)!).length);
  return sizes.get(path)!;
}

function newReader() {
  const paths: string[] = [];
  const client = createSearch(async (path) => {
    paths.push(path);
    return files.get(path)!;
  });
  return {
    search: (query: string) => client.search('/', '', query, SUGGESTIONS),
    kilobytes: () => paths.reduce((sum, path) => sum + gzippedSize(path), 0) / 1000,
  };
}

function summarise(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(1);
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
}

// One to three words, as common in the queries as they are in the pages.
const { random, term } = createWriter(createRandom(2));
const queries = Array.from({ length: QUERIES }, () => random.several(1, 3, term).join(' '));
const keystrokes = (query: string): string[] => Array.from(query, (_, at) => query.slice(0, at + 1));

const first: number[] = [];
const typed: number[] = [];
const milliseconds: number[] = [];
for (const query of queries) {
  const reader = newReader();
  await reader.search(query);
  first.push(reader.kilobytes());
  for (const text of keystrokes(query)) await reader.search(text);
  typed.push(reader.kilobytes());
  for (const text of keystrokes(query)) {
    const start = performance.now();
    await reader.search(text);
    milliseconds.push(performance.now() - start);
  }
}

const sought = pages[Math.floor(PAGES / 3)]!;
const { hits } = await newReader().search(sought.marker);
if (hits[0]?.document.u !== sought.url) throw new Error(`"${sought.marker}" does not find ${sought.url}.`);

console.log(`First search, kB gzipped:           ${summarise(first)}`);
console.log(`The same typed key by key, kB:      ${summarise(typed)}`);
console.log(`A keystroke with its shards in, ms: ${summarise(milliseconds)}`);
