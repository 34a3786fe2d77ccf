import { fileURLToPath } from 'node:url';
import { definePlugin, type Command } from '@mapdocs/core';
import type { DocsExtension } from '@mapdocs/plugin-docs';
import { checkDocsLink } from './docs-link.ts';
import { optionsSchema, type Options } from './options.ts';
import { readText } from './workspace.ts';

export type { DotnetOptions } from './options.ts';

const clientFile = (name: string): string => fileURLToPath(new URL(`client/${name}`, import.meta.url));

const extension = (options: Options): DocsExtension => ({
  instance: options.instance,
  files: async ({ dir }) => (await import('./generate.ts')).generatePages({ dir, options, read: readText }),
  remarkPlugins: async (site) => [(await import('./remark/plugin.ts')).remarkDotnet(site, options)],
});

const command =
  (name: 'update' | 'check', options: Options): Command['run'] =>
  async (args, site) =>
    (await import('./commands/run.ts')).runCommand(name, args, site, options);

/** API pages, analyzer rules and compiler-checked C# examples for one .NET library. */
export default definePlugin('dotnet', optionsSchema, (options) => ({
  extensions: { docs: extension(options) },
  routes: (site) => ({ routes: [], problems: checkDocsLink(site, options) }),
  client: () => ({
    components: { DiagnosticsTable: { module: clientFile('DiagnosticsTable.js'), mode: 'live' } },
    styles: [clientFile('styles.css')],
  }),
  commands: {
    'dotnet update': {
      description: 'Compile new and changed C# examples, and refresh the snapshots',
      usage: '[paths…] [--show] [--force]',
      run: command('update', options),
    },
    'dotnet check': {
      description: 'Compile every C# example again, and fail on a wrong one or a stale snapshot',
      usage: '[paths…] [--show]',
      run: command('check', options),
    },
  },
}));
