import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Problem, Site } from '@mapdocs/core';
import type { ResolvedOptions } from './options.ts';

/** Those that the bundler tries. */
const ENDINGS = ['', '.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs'];

export const siteFile = (site: Site, file: string): string => path.resolve(site.dir, file.replace(/^@site\//, ''));

export const isPresent = (site: Site, file: string): boolean =>
  ENDINGS.some((ending) => existsSync(siteFile(site, file) + ending));

/** These are kept from the bundler, which would blame generated code and not the option. */
export function missingFiles({ customCss, components }: ResolvedOptions, site: Site): Problem[] {
  const named = [
    ...[customCss].flat().map((file) => ['customCss', file] as const),
    ...Object.entries(components).map(([name, file]) => [`components.${name}`, file] as const),
  ];
  return named
    .filter(([, file]) => !isPresent(site, file))
    .map(([option, file]) => ({
      severity: 'error',
      file: 'mapdocs.config.ts',
      message: `theme().${option} names "${file}", which does not exist.`,
      remedy: "Give the file's path from the folder of the config.",
    }));
}
