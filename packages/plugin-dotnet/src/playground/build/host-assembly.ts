import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { dotnet, MSBUILD_FLAGS, type Sdk } from '../../tool/dotnet.ts';
import { Fault, filesIn } from '../../workspace.ts';

// Every chunk of the build lies at the top of dist/.
const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

/** The parts of the tool that compile an example, so that the playground's results are those of the snapshots. */
const SHARED = [
  'Project',
  ...['Build', 'EditorConfig', 'Example', 'InheritedCode', 'Sources', 'Tidier'].map((name) => `Examples/${name}`),
];

/** Earlier runtimes take their list of files in another form. */
const OLDEST_SDK = 10;

export function hostSources(): string[] {
  const own = path.join(PACKAGE, 'playground');
  return [
    ...filesIn(own, /\.cs(proj)?$/, [path.join(own, 'obj'), path.join(own, 'bin')]),
    ...SHARED.map((name) => path.join(PACKAGE, 'tool', `${name}.cs`)),
  ];
}

/** Builds the playground's C# in `draft`. The folder that it resolves to holds Roslyn too, and the runtime in `browser`. */
export async function buildHost(sdk: Sdk, draft: string): Promise<string> {
  const version = path.basename(sdk.folder);
  if (Number.parseInt(version) < OLDEST_SDK) {
    throw new Fault(`The .NET SDK is version ${version}.`, `Install version ${OLDEST_SDK} or later.`);
  }
  for (const file of hostSources()) fs.copyFileSync(file, path.join(draft, path.basename(file)));
  const args = ['build', '-c', 'Release', '-o', 'out', ...MSBUILD_FLAGS];
  await dotnet(args, draft, 'Its compiler does not build.', 'Let the SDK reach a NuGet feed.');
  return path.join(draft, 'out');
}
