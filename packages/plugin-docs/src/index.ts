import { fileURLToPath } from 'node:url';
import { definePlugin, type Site } from '@mapdocs/core';
import type { Compiler } from './compile/compiler.ts';
import { optionsSchema } from './options.ts';
import { llmsFiles } from './routes/llms.ts';
import type { DocsInstance } from './types/extension.ts';

export type { DocsOptions, EditUrlParams } from './options.ts';
export type * from './types/components.ts';
export type * from './types/extension.ts';
export type * from './types/layouts.ts';

/** For a theme's code block within a React component. This code ends up in `dist/index.js`. */
const DESCRIBE_CODE = fileURLToPath(new URL('code/in-browser.js', import.meta.url));

/** Turns a folder of Markdown and MDX into pages, with sidebars, versions and translations. */
const docs = definePlugin('docs', optionsSchema, (options) => {
  const suffix = options.id === 'default' ? '' : `:${options.id}`;
  const name = `docs${suffix}`;
  /** One instance does what a site needs only once. */
  const isMain = ({ pluginNames }: Site) =>
    name === (pluginNames.includes('docs') ? 'docs' : pluginNames.find((other) => other.startsWith('docs:')));
  const instance: DocsInstance = { id: options.id, path: options.path };
  let compiler: Promise<Compiler> | undefined;

  return {
    name,
    extensions: { 'docs-instances': instance },
    routes: async (site) => (await import('./routes/collect.ts')).collectContent(site, options, isMain(site)),
    client: () => ({ aliases: { '@mapdocs/describe-code': DESCRIBE_CODE } }),
    async compile(source, context) {
      compiler ??= import('./compile/compiler.ts').then(({ createCompiler }) => createCompiler(context.site, options));
      return (await compiler)(source, context);
    },
    finish: (pages, site) =>
      isMain(site)
        ? llmsFiles(
            pages.map(({ route }) => route),
            site,
          )
        : [],
    commands: {
      [`docs:version${suffix}`]: {
        description: `Freeze the current ${suffix ? `"${options.id}" ` : ''}docs as a version`,
        usage: '<version>',
        run: async (args, site) => (await import('./versions/cut-version.ts')).cutVersion(args, site, options),
      },
    },
  };
});

export default docs;
