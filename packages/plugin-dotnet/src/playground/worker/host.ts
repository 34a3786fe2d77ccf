import { readPack, type PackedFile } from '../shared/pack.ts';
import { ANALYZERS, ARGUMENTS, BOOT, LIBRARY, MAIN_ASSEMBLY, type RuntimeFiles } from '../shared/runtime.ts';

/** The exports of playground/Host.cs. Replies are JSON. */
export interface Host {
  Start(folders: string[]): void;
  WriteFile(path: string, content: Uint8Array): void;
  Check(example: string): Promise<string>;
  Run(started: () => void, print: (text: string) => void): Promise<string>;
}

/** The part of .NET's `dotnet.js` that the worker uses. */
interface HostBuilder {
  withConfig(config: object): HostBuilder;
  withModuleConfig(config: object): HostBuilder;
  create(): Promise<{ getAssemblyExports(name: string): Promise<{ Mapdocs: { Host: Host } }> }>;
}

async function unpack(pack: Blob): Promise<PackedFile[]> {
  const stream = pack.stream().pipeThrough(new DecompressionStream('gzip'));
  return readPack(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Hands .NET a file that it would otherwise download. */
function asset({ path, content }: PackedFile) {
  const name = path.slice(BOOT.length + 1);
  const headers = { 'content-type': name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream' };
  const response = Promise.resolve(new Response(content as Uint8Array<ArrayBuffer>, { headers }));
  return { name, virtualPath: name, resolvedUrl: name, pendingDownload: { name, url: name, response } };
}

function bootConfig(scripts: RuntimeFiles['scripts'], files: PackedFile[]): object {
  const assets = files.filter(({ path }) => path.startsWith(BOOT)).map(asset);
  const named = (pattern: RegExp) => assets.filter(({ name }) => pattern.test(name));
  return {
    mainAssemblyName: MAIN_ASSEMBLY,
    globalizationMode: 'custom',
    environmentVariables: {
      // Examples are recorded in UTC.
      TZ: 'UTC',
      // A culture whose data is not downloaded must throw, and not format as another one does.
      DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: 'true',
      // Compiling makes much short-lived garbage. With the default nursery, an edit takes a fifth longer.
      MONO_GC_PARAMS: 'nursery-size=32m',
    },
    debugLevel: 0,
    resources: {
      jsModuleRuntime: [{ name: 'dotnet.runtime.js', resolvedUrl: scripts.runtime }],
      jsModuleNative: [{ name: 'dotnet.native.js', resolvedUrl: scripts.native }],
      wasmNative: named(/\.wasm$/),
      icu: named(/\.dat$/),
      coreAssembly: named(/\.dll$/),
    },
  };
}

/** Boots .NET from the packs. `onExit` is called if the runtime ends, which may leave a request unanswered. */
export async function startHost(
  scripts: RuntimeFiles['scripts'],
  packs: Blob[],
  onExit: (reason: unknown) => void,
): Promise<{ host: Host; compilerArguments: string[] }> {
  const [{ dotnet }, ...unpacked] = await Promise.all([
    import(/* @vite-ignore */ scripts.loader) as Promise<{ dotnet: HostBuilder }>,
    ...packs.map(unpack),
  ]);
  const files = unpacked.flat();
  // After a stack overflow, the runtime says so and then spends minutes on the stack trace.
  function watchErrors(line: string): void {
    if (/^StackOverflowException|FATAL UNHANDLED EXCEPTION/.test(line)) onExit(line);
    else console.warn(line);
  }
  const runtime = await dotnet
    .withConfig(bootConfig(scripts, files))
    .withModuleConfig({ onExit, onAbort: onExit, err: watchErrors })
    .create();
  const host = (await runtime.getAssemblyExports(MAIN_ASSEMBLY)).Mapdocs.Host;
  for (const { path, content } of files) if (!path.startsWith(BOOT)) host.WriteFile(path, content);
  host.Start([LIBRARY, ANALYZERS]);
  const listed = new TextDecoder().decode(files.find(({ path }) => path === ARGUMENTS)!.content);
  return { host, compilerArguments: JSON.parse(listed) as string[] };
}
