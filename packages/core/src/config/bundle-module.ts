import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';
import { bundlerProblems } from '../bundle/bundler-problems.ts';
import { readCache, writeAtomically, writeCache } from '../util/cache-file.ts';
import { contentHash, readIfPresent } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { ProblemError, toProblems } from '../util/problems.ts';

/** One of the author's modules, with the local files that it imports, as a single file that Node can run. */
export interface BundledModule {
  source: string;
  output: string;
  /** Content hashes by file. */
  inputs: Record<string, string>;
  /** The packages that it imports. */
  externals: string[];
}

const hashOf = (file: string): string => contentHash(readIfPresent(file));

/** The bundle lies in the cache, but each file should still see its own location. */
const keepLocations: Plugin = {
  name: 'keep-locations',
  transform(code, file) {
    if (!/\.[cm]?[jt]sx?$/.test(file)) return undefined;
    const url = JSON.stringify(pathToFileURL(file).href);
    const [dirname, filename] = [path.dirname(file), file].map((value) => JSON.stringify(value));
    const values = { __dirname: dirname, __filename: filename };
    const declarations = Object.entries(values)
      .filter(([name]) => code.includes(name) && !new RegExp(`(const|let|var)\\s+${name}`).test(code))
      .map(([name, value]) => `const ${name} = ${value};`);
    const meta = `({ url: ${url}, dirname: ${dirname}, filename: ${filename} })`;
    const body = code.replace(/\bimport\.meta(?=\.(url|dirname|filename)\b)/g, () => meta);
    // A `sidebars.js` in CommonJS is common, even where package.json says "module".
    return declarations.join('') + body.replace(/^module\.exports\s*=/m, 'export default ');
  },
};

async function bundle(source: string, folder: string): Promise<BundledModule> {
  const { rolldown } = await import('rolldown');
  const externals = new Set<string>();
  const build = await rolldown({
    input: source,
    cwd: path.dirname(source),
    platform: 'node',
    tsconfig: false,
    logLevel: 'silent',
    plugins: [keepLocations],
    external: (id) => !/^[.#\0]/.test(id) && !path.isAbsolute(id) && Boolean(externals.add(id)),
  });
  try {
    const [chunk] = (await build.generate({ format: 'esm', codeSplitting: false })).output;
    const output = path.join(folder, `${hash(chunk.code)}.mjs`);
    writeAtomically(output, chunk.code);
    const files = [...(await build.watchFiles), output];
    const inputs = Object.fromEntries(files.map((file) => [file, hashOf(file)]));
    return { source, output, inputs, externals: [...externals].sort() };
  } catch (error) {
    throw new ProblemError(bundlerProblems(error));
  } finally {
    await build.close();
  }
}

export async function bundleModule(source: string, cacheDir: string): Promise<BundledModule> {
  const folder = path.join(cacheDir, 'modules');
  const record = path.join(folder, hash(source));
  const cached = readCache<BundledModule>(record);
  if (cached && Object.entries(cached.inputs).every(([file, known]) => hashOf(file) === known)) return cached;
  const bundled = await bundle(source, folder);
  writeCache(record, bundled);
  return bundled;
}

export async function importDefault({ source, output }: BundledModule): Promise<unknown> {
  try {
    return ((await import(pathToFileURL(output).href)) as { default?: unknown }).default;
  } catch (error) {
    const missing = /^Cannot find (?:package|module) '([^']+)'/.exec((error as Error).message)?.[1];
    if (!missing) throw new ProblemError(toProblems(error, { file: source }));
    const message = `"${missing}" cannot be imported.`;
    throw new ProblemError([{ severity: 'error', file: source, message, remedy: 'Install it, or correct its name.' }]);
  }
}
