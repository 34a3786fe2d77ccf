import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { hash } from '@mapdocs/core';
import type { Sdk } from '../../tool/dotnet.ts';
import { writePack, type PackedFile } from '../shared/pack.ts';
import { ASSET_FOLDER } from '../shared/results.ts';
import { BOOT, type RuntimeFiles } from '../shared/runtime.ts';
import { buildHost } from './host-assembly.ts';
import { projectPack, type ProjectFiles } from './project-files.ts';
import { assembliesIn, packed, survey, type Gaps } from './survey.ts';

const gzip = promisify(zlib.gzip);

/** This file has the data of all cultures but the Chinese, Japanese and Korean ones, which would add 140 kB. */
const CULTURES = 'icudt_no_CJK.dat';

export interface Runtime {
  published: RuntimeFiles;
  gaps: Gaps;
  files: { path: string; content: Uint8Array }[];
}

/** Puts a hash of the content before the extension, in the place of any that the name has already. */
export const publishedPath = (name: string, content: Uint8Array): string =>
  ASSET_FOLDER + name.replace(/(-\w+)?(?=\.\w+$)/, `-${hash(content)}`);

/** Few hosts compress such files, so the build does. The shorter blocks of a low `memLevel` suit assemblies. */
const compress = (pack: PackedFile[]): Promise<Buffer> =>
  gzip(Buffer.concat(writePack(pack)), { level: 8, memLevel: 6 });

async function assemble(host: string, project: ProjectFiles): Promise<Runtime> {
  const selection = await survey(host, project);
  const inBrowser = (name: string): string => path.join(host, 'browser', name);
  const bootPack = (sources: string[]): PackedFile[] => sources.map((file) => packed(BOOT, file, selection));
  const files: Runtime['files'] = [];
  function publish(name: string, content: Uint8Array): string {
    const file = { path: publishedPath(name, content), content };
    files.push(file);
    return file.path;
  }
  const script = (name: string): string => publish(name, fs.readFileSync(inBrowser(name)));

  // The packs are separate, so that a reader keeps the two large ones when the library has a new version.
  const packs = {
    framework: bootPack([inBrowser('dotnet.native.wasm'), inBrowser(CULTURES), ...selection.runtime]),
    compiler: bootPack(assembliesIn(host)),
    library: projectPack(project, selection),
  };
  const compressed = await Promise.all(
    Object.entries(packs).map(async ([name, pack]) => ({ name, content: await compress(pack) })),
  );
  const published: RuntimeFiles = {
    scripts: { loader: script('dotnet.js'), runtime: script('dotnet.runtime.js'), native: script('dotnet.native.js') },
    // With the extension .gz, some hosts would have the browser unpack a pack.
    packs: compressed.map(({ name, content }) => ({ path: publish(`${name}.bin`, content), size: content.length })),
  };
  return { published, gaps: selection.gaps, files };
}

/** The library may still be restoring while the host is built. */
export async function buildRuntime(sdk: Sdk, restoring: Promise<ProjectFiles>): Promise<Runtime> {
  fs.mkdirSync(sdk.folder, { recursive: true });
  const temporary = fs.mkdtempSync(path.join(sdk.folder, 'draft-'));
  const building = buildHost(sdk, temporary);
  try {
    // If one fails, the other must still end before its folder is removed.
    await Promise.allSettled([building, restoring]);
    return await assemble(await building, await restoring);
  } finally {
    fs.rmSync(temporary, { recursive: true, force: true });
  }
}
