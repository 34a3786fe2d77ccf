import { definePlugin, type Json, type Plugin } from '@mapdocs/core';
import { clientSetup } from './client-setup.ts';
import { optionsSchema, type ThemeOptions } from './options.ts';
import { resolveOptions } from './resolve-options.ts';
import { missingFiles } from './site-files.ts';

export type { ThemeOptions };

const theme: (options?: ThemeOptions) => Plugin = definePlugin('theme', optionsSchema, (options) => ({
  routes: (site) => ({ routes: [], problems: missingFiles(options, site) }),
  client: (site) => clientSetup(options, site),
  clientOptions: (context) => resolveOptions(options, context) as Json,
}));

export default theme;
