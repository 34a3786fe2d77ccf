import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from '@mapdocs/core';
import { Fault, filesIn, readText, relativeTo } from '../workspace.ts';

// Every chunk of the build lies at the top of dist/.
const SOURCES = fileURLToPath(new URL('../tool', import.meta.url));

/** Results must not depend on the machine's language or time zone. */
export const ENVIRONMENT = { ...process.env, DOTNET_NOLOGO: '1', DOTNET_CLI_UI_LANGUAGE: 'en', LC_ALL: 'C', TZ: 'UTC' };

export const MSBUILD_FLAGS = ['-nologo', '-nodeReuse:false', '-maxCpuCount:1', '-p:UseSharedCompilation=false'];

/** A compiler's error in a file of the author's is reported there, whatever MSBuild was asked to do. */
function compileFault(errors: string[]): Fault | undefined {
  const [, file, line, message] = /^\s*(.+\.(?:cs|vb|fs))\((\d+)[\d,]*\): (error .*)/.exec(errors[0] ?? '') ?? [];
  if (!file || file.includes(`${path.sep}.mapdocs${path.sep}`)) return undefined;
  const text = [`The library does not compile: ${message}`, ...errors.slice(1, 8)].join('\n');
  return new Fault(text, 'Mend the library, and run again.', { file, line: Number(line) });
}

/** Resolves to what `dotnet` printed. If it fails, the fault starts with `failure` and lists MSBuild's errors. */
export function dotnet(args: string[], cwd: string, failure: string, remedy: string): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile('dotnet', args, { cwd, env: ENVIRONMENT, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (error.code === 'ENOENT') {
        const install = 'Install the .NET SDK, 8 or later. Only "mapdocs dotnet" needs it, not the build.';
        return reject(new Fault('There is no "dotnet" on the PATH.', install));
      }
      const output = `${stdout}\n${stderr}`.trim();
      const errors = (output.match(/^.*\berror \w+:.*$/gm) ?? []).map((line) =>
        line.replace(/^.*Example\.csproj : /, '').replace(/ \[[^\]]*proj[^\]]*\]\s*$/, ''),
      );
      const inSource = compileFault([...new Set(errors)]);
      if (inSource) return reject(inSource);
      reject(new Fault(`${failure}\n${[...new Set(errors)].slice(0, 8).join('\n') || output.slice(0, 1000)}`, remedy));
    });
  });
}

const EMPTY_PROJECT = '<Project />\n';

export interface Sdk {
  /** Where the tool and the projects of this SDK version are kept. */
  folder: string;
}

export async function openSdk(cacheDir: string): Promise<Sdk> {
  const root = path.join(cacheDir, 'dotnet');
  fs.mkdirSync(root, { recursive: true });
  // A site often lies inside the library's repository, whose build settings are not a new project's.
  for (const name of ['Directory.Build.props', 'Directory.Build.targets', 'Directory.Packages.props']) {
    const file = path.join(root, name);
    if (readText(file) !== EMPTY_PROJECT) fs.writeFileSync(file, EMPTY_PROJECT);
  }
  const version = await dotnet(['--version'], root, 'The .NET SDK does not start.', 'Install it, or mend global.json.');
  return { folder: path.join(root, version.trim()) };
}

/** Noted beside a built tool, so that a damaged one is built again and no example is blamed for it. */
const inventoryOf = (folder: string): string =>
  filesIn(folder, /\.(dll|json)$/)
    .map((file) => `${relativeTo(folder, file)} ${fs.statSync(file).size}\n`)
    .join('');

/** Builds the C# tool, once for each SDK and version of its source, and resolves to its assembly. */
export async function buildTool({ folder }: Sdk): Promise<string> {
  const files = filesIn(SOURCES, /\.cs(proj)?$/, [path.join(SOURCES, 'obj'), path.join(SOURCES, 'bin')]);
  const output = path.join(folder, `tool-${hash(...files.map((file) => fs.readFileSync(file)))}`);
  const tool = path.join(output, 'Mapdocs.Tool.dll');
  const isWhole = () => fs.existsSync(tool) && readText(path.join(output, 'inventory')) === inventoryOf(output);
  if (isWhole()) return tool;

  console.log('Building the compiler tool, once…');
  fs.mkdirSync(folder, { recursive: true });
  const draft = fs.mkdtempSync(path.join(folder, 'draft-'));
  try {
    for (const file of files) fs.cpSync(file, path.join(draft, relativeTo(SOURCES, file)));
    const args = ['build', '-c', 'Release', '-o', 'out', ...MSBUILD_FLAGS];
    await dotnet(args, draft, 'The compiler tool does not build.', 'It needs the .NET SDK, 8 or later.');
    const built = path.join(draft, 'out');
    fs.writeFileSync(path.join(built, 'inventory'), inventoryOf(built));
    // Another command may have finished first.
    if (!isWhole()) {
      fs.rmSync(output, { recursive: true, force: true });
      fs.renameSync(built, output);
    }
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return tool;
}
