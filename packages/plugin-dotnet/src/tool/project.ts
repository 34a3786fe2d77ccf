import fs from 'node:fs';
import path from 'node:path';
import { hash } from '@mapdocs/core';
import type { Setup } from '../examples/types.ts';
import { writeWhole } from '../snapshots.ts';
import { isLocal, libraryPackages, readText, type Workspace } from '../workspace.ts';
import { dotnet, MSBUILD_FLAGS, type Sdk } from './dotnet.ts';
import { libraryProjects, localFile } from './library-projects.ts';

/** An assembly, and the package or the project that it comes from. */
export interface Reference {
  file: string;
  package?: { id: string; version: string };
  project?: { file: string; framework?: string };
}

/** What MSBuild works out for a project. The tool reads it from `file`. */
export interface Project {
  file: string;
  arguments: string[];
  runtimeAssemblies: string[];
  references: Reference[];
  /** The library's own. */
  assemblies: string[];
  analyzers: string[];
  /** Files that NuGet or MSBuild put in place, and that someone may have cleared away since. */
  needs: string[];
}

/** Raise it when `Project` changes. */
const CACHE_FORMAT = '2';

type Item = { Identity: string; FullPath: string } & Partial<Record<string, string>>;
const ITEMS = [
  'CscCommandLineArgs',
  'ReferencePath',
  'Analyzer',
  'ReferenceCopyLocalPaths',
  'RuntimeTargetsCopyLocalItems',
] as const;

const NEW_CONSOLE_PROJECT = {
  OutputType: 'Exe',
  TargetFramework: 'net$(BundledNETCoreAppTargetFrameworkVersion)',
  Nullable: 'enable',
  ImplicitUsings: 'enable',
  // The SDK's advice on style is no fault of a short example.
  EnableNETAnalyzers: 'false',
};

/** MSBuild is asked only for the compiler's command line. */
const DRY_RUN = {
  SkipCompilerExecution: 'true',
  ProvideCommandLineArgs: 'true',
  NonExistentFile: '__NonExistentFile__',
  // A project's XML doc comments lie beside its real assembly.
  CompileUsingReferenceAssemblies: 'false',
  EnableDefaultItems: 'false',
  DiscoverEditorConfigFiles: 'false',
  DiscoverGlobalAnalyzerConfigFiles: 'false',
  GenerateAssemblyInfo: 'false',
  UseAppHost: 'false',
  NuGetAudit: 'false',
};

const xml = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

function libraryItems(workspace: Workspace, projects: string[]): string[] {
  const { assembly = [], analyzers } = workspace.options;
  const local = (name: string): string => xml(localFile(workspace, name));
  return [
    ...projects.map((project) => `<ProjectReference Include="${xml(project)}" Library="true" />`),
    ...[assembly].flat().map((name) => `<Reference Include="${local(name)}" Library="true" />`),
    ...analyzers.map((name) =>
      name.endsWith('.dll')
        ? `<Analyzer Include="${local(name)}" Library="true" />`
        : `<ProjectReference Include="${local(name)}" OutputItemType="Analyzer" ReferenceOutputAssembly="false" Library="true" />`,
    ),
  ];
}

function projectFile(workspace: Workspace, { packages, properties }: Setup, projects: string[]): string {
  const wanted = [...libraryPackages(workspace.options), ...packages].map((entry) => entry.split('@'));
  // An example may name another version of the library itself.
  const references = new Map(
    wanted.map(([name = '', exact]) => [name.toLowerCase(), `Include="${name}" Version="[${exact}]"`]),
  );
  const values = Object.entries({ ...NEW_CONSOLE_PROJECT, ...properties, ...DRY_RUN });
  return [
    '<Project Sdk="Microsoft.NET.Sdk">',
    '<PropertyGroup>',
    ...values.map(([name, value]) => `<${name}>${xml(value)}</${name}>`),
    '</PropertyGroup>',
    '<ItemGroup>',
    ...[...references.values()].map((attributes) => `<PackageReference ${attributes} />`),
    ...libraryItems(workspace, projects),
    '</ItemGroup>',
    '</Project>',
  ].join('\n');
}

function referenceOf(item: Item): Reference {
  const { FullPath: file, NuGetPackageId: id, NuGetPackageVersion: version, MSBuildSourceProjectFile: project } = item;
  if (project) return { file, project: { file: project, framework: item.NearestTargetFramework } };
  return id && version ? { file, package: { id, version } } : { file };
}

function readCached(file: string): Project | undefined {
  try {
    const project = JSON.parse(readText(file) ?? '') as Project;
    return project.file === file && project.needs.every((needed) => fs.existsSync(needed)) ? project : undefined;
  } catch {
    return undefined;
  }
}

/** Restores packages and builds a local library. The answer for a NuGet package is kept from run to run. */
export async function evaluateProject(workspace: Workspace, sdk: Sdk, setup: Setup): Promise<Project> {
  const text = projectFile(workspace, setup, await libraryProjects(workspace, sdk));
  const folder = path.join(sdk.folder, hash(text, CACHE_FORMAT));
  const file = path.join(folder, 'project.json');
  const cached = !isLocal(workspace.options) && readCached(file);
  if (cached) return cached;

  const extras = [...setup.packages, ...Object.entries(setup.properties).map((entry) => entry.join('='))];
  console.log(`Restoring the library${extras.length > 0 ? ` with ${extras.join(', ')}` : ''}…`);
  writeWhole(path.join(folder, 'Example.csproj'), text);
  const args = ['msbuild', '-restore', '-t:Compile', `-getItem:${ITEMS.join()}`, ...MSBUILD_FLAGS];
  const remedy = 'Check the names and versions of the packages, and the MSBuild properties.';
  const output = await dotnet(args, folder, 'MSBuild cannot set up the project.', remedy);
  const items = (JSON.parse(output.slice(output.search(/^\{/m))) as { Items: Record<(typeof ITEMS)[number], Item[]> })
    .Items;

  const ids = libraryPackages(workspace.options).map((entry) => entry.replace(/@.*/, '').toLowerCase());
  const isOwn = (item: Item): boolean =>
    item.Library === 'true' || ids.includes(item.NuGetPackageId?.toLowerCase() ?? '');
  const paths = (list: Item[]): string[] => list.map((item) => item.FullPath);
  const system = { win32: 'win', darwin: 'osx' }[process.platform as string] ?? process.platform;
  const forThisMachine = items.RuntimeTargetsCopyLocalItems.filter(({ RuntimeIdentifier = '' }) =>
    [`${system}-${process.arch}`, system, system === 'win' ? '' : 'unix'].includes(RuntimeIdentifier),
  );
  const copied = paths(items.ReferenceCopyLocalPaths).filter((name) => name.endsWith('.dll'));
  const project: Project = {
    file,
    arguments: items.CscCommandLineArgs.map((item) => item.Identity),
    runtimeAssemblies: [...paths(forThisMachine), ...copied],
    assemblies: paths(items.ReferencePath.filter(isOwn)),
    references: items.ReferencePath.map(referenceOf),
    analyzers: paths(items.Analyzer.filter(isOwn)),
    needs: [...paths([...items.ReferencePath, ...items.Analyzer]), path.join(folder, 'obj')],
  };
  writeWhole(file, JSON.stringify(project));
  return project;
}
