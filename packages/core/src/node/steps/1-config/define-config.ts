import type { Config } from './schema.ts';

/** Gives a config its types. It is checked when a command loads it. */
export const defineConfig = (config: Config): Config => config;
