import { pathToFileURL } from 'node:url';
import type { HeadTag } from '@mapdocs/core';
import { findModule, inSite, siteDir } from '../files.ts';
import { listOf, unwrap, type Draft, type Options } from './draft.ts';

/** The hooks of a Docusaurus plugin that have a counterpart. */
interface Instance {
  name?: string;
  getClientModules?(): string[];
  injectHtmlTags?(context: object): Record<string, unknown> | undefined;
  configurePostCss?(options: { plugins: unknown[] }): { plugins: unknown[] } | undefined;
  configureWebpack?(config: object, isServer: boolean, utils: object): { resolve?: Options } | undefined;
}

type Factory = (context: object, options: Options) => Instance | null | Promise<Instance | null>;

const PORT = 'Port it to a mapdocs plugin, and pass that in fromDocusaurus(config, { plugins }).';

const HOOKS: Record<string, (instance: Instance, draft: Draft, name: string) => void> = {
  getClientModules(instance, draft) {
    draft.clientModules.push(...listOf<string>(instance.getClientModules?.()));
  },
  injectHtmlTags(instance, draft, name) {
    for (const [position, given] of Object.entries(instance.injectHtmlTags?.({}) ?? {})) {
      const tags = listOf<HeadTag | string>(given);
      const forHead = position === 'headTags' ? tags.filter((tag) => typeof tag !== 'string') : [];
      draft.headTags.push(...forHead);
      if (forHead.length < tags.length)
        draft.report.add(`${name}.${position}`, 'Give the tags as objects in headTags.');
    }
  },
  configurePostCss(instance, draft) {
    const options = { plugins: draft.postcssPlugins };
    draft.postcssPlugins = (instance.configurePostCss?.(options) ?? options).plugins.map(unwrap);
  },
  configureWebpack(instance, draft, name) {
    const { resolve = {}, ...others } = instance.configureWebpack?.({}, false, {}) ?? {};
    const { alias, ...otherResolve } = resolve;
    const files = Object.entries(alias ?? {}).filter(([, file]) => typeof file === 'string');
    Object.assign(draft.aliases, Object.fromEntries(files));
    const advice = 'Only its aliases are read. Give what else is needed in fromDocusaurus(config, { vite }).';
    if (Object.keys({ ...otherResolve, ...others }).length > 0) draft.report.add(name, advice);
  },
};

async function loadFactory(plugin: unknown): Promise<Factory> {
  if (typeof plugin !== 'string') return unwrap(plugin) as Factory;
  const file = findModule(inSite(plugin)) ?? plugin;
  const module: unknown = await import(pathToFileURL(file).href);
  // An ES module that was compiled to CommonJS has one default export within another.
  return unwrap(unwrap(module)) as Factory;
}

async function instantiate(plugin: unknown, options: Options, siteConfig: Options): Promise<Instance | null> {
  const factory = await loadFactory(plugin);
  const context = { siteDir: siteDir(), siteConfig, baseUrl: siteConfig.baseUrl, outDir: inSite('build') };
  return factory(context, { id: 'default', ...options });
}

function cannotRun(error: unknown): string {
  const [firstLine] = String(error).split('\n');
  return `It cannot run here (${firstLine}). ${PORT}`;
}

/** Runs a plugin that the site wrote itself, a function or a path, as far as its hooks have counterparts. */
export async function addOwnPlugin(plugin: unknown, options: Options, draft: Draft, config: Options): Promise<void> {
  const listedAs = typeof plugin === 'string' ? plugin : (plugin as Factory).name || 'a plugin function';
  const instance = await instantiate(plugin, options, config).catch((error: unknown) => {
    draft.report.add(listedAs, cannotRun(error));
  });
  if (!instance) return;
  const { name = listedAs, ...hooks } = instance;
  for (const [hook, value] of Object.entries(hooks)) {
    const hookName = `${name}.${hook}`;
    try {
      if (HOOKS[hook]) HOOKS[hook](instance, draft, hookName);
      else if (typeof value === 'function') draft.report.add(hookName, PORT);
    } catch (error) {
      draft.report.add(hookName, cannotRun(error));
    }
  }
}
