import fs from 'node:fs';
import path from 'node:path';
import type { BodyComponent, ClientSetup, Plugin } from '../types/plugin.ts';
import type { Problem } from '../types/problem.ts';
import type { Site, SiteInfo } from '../types/site.ts';
import { isInside } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { fail, hasErrors, ProblemError } from '../util/problems.ts';
import { bundleModule, importDefault, type BundledModule } from './bundle-module.ts';
import { cacheDirOf, createSite, createSiteInfo } from './create-site.ts';
import { configSchema, type Config, type ResolvedConfig } from './schema.ts';
import { toolVersions } from './tool-versions.ts';
import { validate } from './validate.ts';

const CONFIG_NAMES = ['ts', 'mts', 'js', 'mjs'].map((extension) => `mapdocs.config.${extension}`);

/** What a worker needs to open the same project. */
export interface ProjectSeed {
  dir: string;
  mode: Site['mode'];
  module: BundledModule;
}

/** A site with its config loaded. */
export interface Project {
  seed: ProjectSeed;
  config: ResolvedConfig;
  info: SiteInfo;
  site: Site;
  /** By plugin name, in the config's order. */
  clients: Record<string, ClientSetup>;
  /** Of all plugins. The last to register a name wins. */
  components: Record<string, BodyComponent>;
  /** The cache folder of this mode, so that a build and a dev server can run side by side. */
  workDir: string;
  warnings: Problem[];
}

export const findConfig = (dir: string): string | undefined =>
  CONFIG_NAMES.map((name) => path.join(dir, name)).find((file) => fs.existsSync(file));

/** mapdocs replaces what is in these folders, so they must really be the site's. */
export function assertOwnFolder(siteDir: string, folder: string): void {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const target = path.resolve(siteDir, fs.readlinkSync(folder));
  const where = isInside(siteDir, target) ? 'to another folder' : 'outside the site';
  const message = `This is a symbolic link that points ${where}, and mapdocs would replace what is there.`;
  fail({ file: folder, message, remedy: 'Remove the link.' });
}

function pluginProblems(input: unknown): Problem[] {
  const listed = (input as Config | undefined)?.plugins;
  const plugins = (Array.isArray(listed) ? listed : []).filter((entry): entry is Plugin => Boolean(entry));
  return plugins.flatMap(({ name, problems = [] }, index): Problem[] => {
    if (!name || problems.length > 0 || plugins.findIndex((other) => other.name === name) === index) return problems;
    return [
      { severity: 'error', message: `Two plugins are named "${name}".`, remedy: 'Remove one, or give it an id.' },
    ];
  });
}

export async function openProject(seed: ProjectSeed): Promise<Project> {
  const file = seed.module.source;
  const input = await importDefault(seed.module);
  if (!input) fail({ file, message: 'The config has no default export.', remedy: 'Export defineConfig({ … }).' });
  const { value: config, problems = [] } = validate(configSchema, input);
  const all = [...problems, ...pluginProblems(input)].map((problem) => ({ ...problem, file: problem.file ?? file }));
  if (!config || hasErrors(all)) throw new ProblemError(all);

  const info = createSiteInfo(config);
  const site = createSite(info, config, seed.dir, seed.mode);
  const clients = Object.fromEntries(config.plugins.map((plugin) => [plugin.name, plugin.client?.(site) ?? {}]));
  const components = Object.fromEntries(
    Object.values(clients).flatMap((setup) => Object.entries(setup.components ?? {})),
  );
  return { seed, config, info, site, clients, components, workDir: path.join(site.cacheDir, seed.mode), warnings: all };
}

export async function loadProject(dir: string, mode: Site['mode']): Promise<Project> {
  const file = findConfig(dir);
  if (!file) {
    const remedy = 'Run this in the folder of a site, or start one with "mapdocs init".';
    fail({ message: `There is no ${CONFIG_NAMES[0]} in ${dir}.`, remedy });
  }
  assertOwnFolder(dir, cacheDirOf(dir));
  // Configs branch on it, and the bundler would otherwise set it halfway through a build.
  process.env.NODE_ENV ??= mode === 'dev' ? 'development' : 'production';
  return openProject({ dir, mode, module: await bundleModule(file, cacheDirOf(dir)) });
}

/** Like JSON, but it shows the source of functions and patterns, and bears an object that holds itself. */
function describeOptions(config: ResolvedConfig): string {
  const seen = new Map<unknown, number>();
  return JSON.stringify(config, (_, value: unknown) => {
    if (typeof value === 'function' || typeof value === 'bigint' || value instanceof RegExp) return String(value);
    if (typeof value !== 'object' || value === null) return value;
    if (seen.has(value)) return { sameAs: seen.get(value) };
    seen.set(value, seen.size);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  });
}

/** Changes whenever anything but a page's own files could change how it compiles. */
export function projectKey({ seed, config, components }: Project): string {
  const options = describeOptions(config);
  const tools = toolVersions(seed.dir, seed.module.externals);
  return hash(seed.dir, seed.module.output, options, Object.keys(components).join(), ...tools);
}
