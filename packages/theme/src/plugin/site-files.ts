import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Problem, Site } from '@mapdocs/core';
import type { ResolvedOptions } from './options.ts';

/** Those that the bundler tries. */
const ENDINGS = ['', '.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs'];

export const siteFile = (site: Site, file: string): string => path.resolve(site.dir, file.replace(/^@site\//, ''));

/** The bundler would blame generated code for these, and not the option. */
export function missingFiles({ customCss, components, mdxComponents }: ResolvedOptions, site: Site): Problem[] {
  const named = [
    ...[customCss].flat().map((file) => ['customCss', file] as const),
    ...Object.entries(components).map(([name, file]) => [`components.${name}`, file] as const),
    ...Object.entries(mdxComponents).map(([name, file]) => [`mdxComponents.${name}`, file] as const),
  ];
  return named
    .filter(([, file]) => !ENDINGS.some((ending) => existsSync(siteFile(site, file) + ending)))
    .map(([option, file]) => ({
      severity: 'error',
      message: `theme().${option} names "${file}", which does not exist.`,
      remedy: "Give the file's path from the folder of the config.",
    }));
}
