import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundlerProblems } from '../4-bundle/bundler-problems.ts';
import { addInput, addModule, areCurrent, type Inputs } from '../../cache/inputs.ts';
import { readCache, writeAtomically, writeCache } from '../../util/cache-file.ts';
import { errorPlace } from '../../util/error-place.ts';
import { ownVersion, remove } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { ProblemError, toProblems } from '../../util/problems.ts';

/** One of the author's modules, with the local files that it imports, as a single file that Node can run. */
export interface BundledModule {
  source: string;
  output: string;
  inputs: Inputs;
  /** The packages that it imports. */
  externals: string[];
}

/** Node runs a URL only once, and remembers a failure too. */
let importCount = 0;

async function bundle(source: string, folder: string): Promise<BundledModule> {
  const { rolldown } = await import('rolldown');
  const { externalPackages, keepLocations } = await import('./module-plugins.ts');
  const externals = new Set<string>();
  const build = await rolldown({
    input: source,
    cwd: path.dirname(source),
    platform: 'node',
    tsconfig: false,
    logLevel: 'silent',
    plugins: [keepLocations, externalPackages(externals)],
  });
  try {
    const options = { format: 'esm', codeSplitting: false, dir: folder, sourcemap: 'hidden' } as const;
    const [chunk] = (await build.generate(options)).output;
    const output = path.join(folder, `${hash(chunk.code)}.mjs`);
    writeAtomically(output, chunk.code);
    writeAtomically(`${output}.map`, JSON.stringify(chunk.map));
    const inputs: Inputs = {};
    for (const file of await build.watchFiles) addModule(inputs, file);
    addInput(inputs, 'file', output);
    return { source, output, inputs, externals: [...externals].sort() };
  } catch (error) {
    throw new ProblemError(bundlerProblems(error));
  } finally {
    await build.close();
  }
}

export async function bundleModule(source: string, cacheDir: string): Promise<BundledModule> {
  const folder = path.join(cacheDir, 'modules');
  // Another version of mapdocs may bundle the same file differently.
  const record = path.join(folder, hash(source, ownVersion()));
  const cached = readCache<BundledModule>(record);
  if (cached && areCurrent(cached.inputs)) return cached;
  const bundled = await bundle(source, folder);
  writeCache(record, bundled);
  if (cached && cached.output !== bundled.output && path.dirname(cached.output) === folder) {
    for (const outdated of [cached.output, `${cached.output}.map`]) remove(outdated);
  }
  return bundled;
}

export async function importDefault({ source, output }: BundledModule): Promise<unknown> {
  try {
    return ((await import(`${pathToFileURL(output).href}?${importCount++}`)) as { default?: unknown }).default;
  } catch (error) {
    const missing = /^Cannot find (?:package|module) '([^']+)'/.exec((error as Error).message)?.[1];
    const place = errorPlace(error);
    const remedy = place && 'Correct the code at this place.';
    if (!missing) throw new ProblemError(toProblems(error, { file: source, ...place, remedy }));
    const message = `"${missing}" cannot be imported.`;
    throw new ProblemError([{ severity: 'error', file: source, message, remedy: 'Install it, or correct its name.' }]);
  }
}
