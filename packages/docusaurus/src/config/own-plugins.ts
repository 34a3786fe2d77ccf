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
    draft.clientModules.push(...listOf<string>(instance.getClientModules!()));
  },
  injectHtmlTags(instance, draft, name) {
    for (const [place, given] of Object.entries(instance.injectHtmlTags!({}) ?? {})) {
      const tags = listOf<HeadTag | string>(given);
      const forHead = tags.filter((tag) => typeof tag !== 'string').filter(() => place === 'headTags');
      draft.headTags.push(...forHead);
      if (forHead.length < tags.length) draft.report.add(`${name}.${place}`, 'Give the tags as objects in headTags.');
    }
  },
  configurePostCss(instance, draft) {
    const options = { plugins: draft.postcssPlugins };
    draft.postcssPlugins = (instance.configurePostCss!(options) ?? options).plugins.map(unwrap);
  },
  configureWebpack(instance, draft, name) {
    const { resolve: { alias, ...resolve } = {}, ...others } = instance.configureWebpack!({}, false, {}) ?? {};
    const files = Object.entries(alias ?? {}).filter(([, file]) => typeof file === 'string');
    Object.assign(draft.aliases, Object.fromEntries(files));
    const advice = 'Only its aliases are read. Give what else is needed in fromDocusaurus(config, { vite }).';
    if (Object.keys({ ...resolve, ...others }).length > 0) draft.report.add(name, advice);
  },
};

async function instantiate(plugin: unknown, options: Options, siteConfig: Options): Promise<Instance | null> {
  const file = typeof plugin === 'string' ? (findModule(inSite(plugin)) ?? plugin) : undefined;
  const factory = unwrap(file ? unwrap(await import(pathToFileURL(file).href)) : plugin) as Factory;
  const context = { siteDir: siteDir(), siteConfig, baseUrl: siteConfig.baseUrl, outDir: inSite('build') };
  return factory(context, { id: 'default', ...options });
}

const firstLine = (error: unknown): string => String(error).split('\n')[0]!;

/** Runs a plugin that the site wrote itself, a function or a path, as far as its hooks have counterparts. */
export async function addOwnPlugin(plugin: unknown, options: Options, draft: Draft, config: Options): Promise<void> {
  const listedAs = typeof plugin === 'string' ? plugin : (plugin as Factory).name || 'a plugin function';
  const instance = await instantiate(plugin, options, config).catch((error: unknown) => {
    draft.report.add(listedAs, `It cannot run here (${firstLine(error)}). ${PORT}`);
  });
  const { name = listedAs, ...hooks } = instance ?? {};
  for (const hook of Object.keys(hooks)) {
    const hookName = `${name}.${hook}`;
    try {
      if (HOOKS[hook]) HOOKS[hook](instance!, draft, hookName);
      else if (typeof (hooks as Options)[hook] === 'function') draft.report.add(hookName, PORT);
    } catch (error) {
      draft.report.add(hookName, `It cannot run here (${firstLine(error)}). ${PORT}`);
    }
  }
}
