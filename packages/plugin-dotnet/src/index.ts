import { definePlugin, type Command } from '@mapdocs/core';
import { optionsSchema, type Options } from './options.ts';

export type { DotnetOptions } from './options.ts';

const command = (name: 'update' | 'check', options: Options): Command['run'] => async (args, site) =>
  (await import('./commands/run.ts')).runCommand(name, args, site, options);

/** API pages, analyzer rules and compiler-checked C# examples for one .NET library. */
export default definePlugin('dotnet', optionsSchema, (options) => ({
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
