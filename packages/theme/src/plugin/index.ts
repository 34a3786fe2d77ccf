import { definePlugin, type Json, type Plugin } from '@mapdocs/core';
import { clientSetup } from './client-setup.ts';
import { optionsSchema, type ThemeOptions } from './options.ts';
import { resolveOptions } from './resolve-options.ts';
import { missingFiles, unreadFolders } from './site-files.ts';
import { withoutUnknownKeys } from './unknown-keys.ts';

export type { ThemeOptions };

const strictTheme = definePlugin('theme', optionsSchema, (options) => ({
  routes: (site) => ({ routes: [], problems: [...missingFiles(options, site), ...unreadFolders(options, site)] }),
  client: (site) => clientSetup(options, site),
  clientOptions: (context) => resolveOptions(options, context) as Json,
}));

export default function theme(given?: ThemeOptions): Plugin {
  const { options, warnings } = withoutUnknownKeys(given);
  const plugin = strictTheme(options);
  return warnings.length > 0 ? { ...plugin, problems: [...warnings, ...(plugin.problems ?? [])] } : plugin;
}
