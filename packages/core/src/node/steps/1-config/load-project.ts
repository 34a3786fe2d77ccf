import fs from 'node:fs';
import path from 'node:path';
import type { Inputs } from '../../cache/inputs.ts';
import { observeReads } from '../../cache/observe-reads.ts';
import type { BodyComponent, ClientSetup, Plugin } from '../../../shared/types/plugin.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Site, SiteInfo } from '../../../shared/types/site.ts';
import { isInside } from '../../util/files.ts';
import { fail, hasErrors, ProblemError } from '../../util/problems.ts';
import { bundleModule, importDefault, type BundledModule } from './bundle-module.ts';
import { cacheDirOf, createSite, createSiteInfo } from './create-site.ts';
import { configSchema, type Config, type ResolvedConfig } from './schema.ts';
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
  /** The files and environment variables that the config read as it ran. Its functions may hold their values. */
  configReads: Inputs;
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
  const configReads: Inputs = {};
  const input = await observeReads(configReads, () => importDefault(seed.module));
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
  const workDir = path.join(site.cacheDir, seed.mode);
  return { seed, config, configReads, info, site, clients, components, workDir, warnings: all };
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
