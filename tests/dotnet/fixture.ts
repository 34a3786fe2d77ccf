import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { config, createSite, type Files } from '../support/site.ts';
import { findProgram } from '../support/tools.ts';

/** Use as `describe.skipIf(!dotnet)`. */
export const dotnet = findProgram(['dotnet'], 'Install the .NET SDK, 8 or later.');

export const example = (meta: string, code: string) => `\`\`\`csharp ${meta}\n${code}\n\`\`\`\n`;

export const dotnetConfig = (options: object) =>
  config({ imports: "import dotnet from '@mapdocs/plugin-dotnet';", plugins: `dotnet(${JSON.stringify(options)})` });

export const OPTIONS = {
  project: 'library/Acme.Shapes/Acme.Shapes.csproj',
  analyzers: ['library/Acme.Shapes.Generator/Acme.Shapes.Generator.csproj'],
  api: { exclude: ['Unfinished', 'DescribeAttribute.Experimental'] },
  examples: { usings: ['Acme.Shapes'] },
};

/** A site that documents its own copy of the library in this folder. */
export function createLibrarySite(files: Files) {
  const site = createSite({ 'mapdocs.config.ts': dotnetConfig(OPTIONS), ...files });
  fs.cpSync(fileURLToPath(new URL('library', import.meta.url)), path.join(site.dir, 'library'), { recursive: true });

  /** The same options for the library as it has been built, which saves building it again. */
  function builtOptions() {
    const [framework] = fs.readdirSync(path.join(site.dir, 'library/Acme.Shapes/bin/Debug'));
    const built = (name: string) => `library/${name}/bin/Debug/${framework}/${name}.dll`;
    return {
      ...OPTIONS,
      project: undefined,
      assembly: built('Acme.Shapes'),
      analyzers: [built('Acme.Shapes.Generator')],
    };
  }
  return { ...site, builtOptions, source: (name: string) => fs.readFileSync(path.join(site.dir, name), 'utf8') };
}
