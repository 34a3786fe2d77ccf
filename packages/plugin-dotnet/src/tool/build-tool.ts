import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from '@mapdocs/core';
import { filesIn, readText, relativeTo } from '../files.ts';
import { dotnet, MSBUILD_FLAGS, type Sdk } from './dotnet.ts';

// Every chunk of the build lies at the top of dist/.
const SOURCES = fileURLToPath(new URL('../tool', import.meta.url));

export const csharpSourcesIn = (folder: string): string[] =>
  filesIn(folder, /\.cs(proj)?$/, [path.join(folder, 'obj'), path.join(folder, 'bin')]);

/** This is stored beside a built tool, so that a damaged one is built again and no example is blamed for it. */
const inventoryOf = (folder: string): string =>
  filesIn(folder, /\.(dll|json)$/)
    .map((file) => `${relativeTo(folder, file)} ${fs.statSync(file).size}\n`)
    .join('');

/** Builds the C# tool, once for each SDK and version of its source, and resolves to its assembly. */
export async function buildTool({ folder }: Sdk): Promise<string> {
  const files = csharpSourcesIn(SOURCES);
  const output = path.join(folder, `tool-${hash(...files.map((file) => fs.readFileSync(file)))}`);
  const tool = path.join(output, 'Mapdocs.Tool.dll');
  const isIntact = () => fs.existsSync(tool) && readText(path.join(output, 'inventory')) === inventoryOf(output);
  if (isIntact()) return tool;

  console.log('Building the compiler tool, once…');
  fs.mkdirSync(folder, { recursive: true });
  const temporary = fs.mkdtempSync(path.join(folder, 'draft-'));
  try {
    for (const file of files) fs.cpSync(file, path.join(temporary, relativeTo(SOURCES, file)));
    const args = ['build', '-c', 'Release', '-o', 'out', ...MSBUILD_FLAGS];
    await dotnet(args, temporary, 'The compiler tool does not build.', 'It needs the .NET SDK, 8 or later.');
    const built = path.join(temporary, 'out');
    fs.writeFileSync(path.join(built, 'inventory'), inventoryOf(built));
    // Another command may have finished first.
    if (!isIntact()) {
      fs.rmSync(output, { recursive: true, force: true });
      fs.renameSync(built, output);
    }
  } finally {
    fs.rmSync(temporary, { recursive: true, force: true });
  }
  return tool;
}
