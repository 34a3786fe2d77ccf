import fs from 'node:fs';
import path from 'node:path';
import { nearest, type Problem, type Site } from '@mapdocs/core';
import { z } from 'zod';
import type { Options } from '../options.ts';
import { isFolder, readData, readTextFile, relativeTo } from '../source/files.ts';
import type { Variables } from '../source/variables.ts';
import type { PageVersion } from '../types/layouts.ts';

export const CURRENT = 'current';

export interface Version {
  name: string;
  label: string;
  isLast: boolean;
  banner: PageVersion['banner'];
  noIndex?: boolean;
  /** Absolute. */
  folder: string;
  /** Absolute. Undefined for a generated sidebar, and false for none. */
  sidebarFile: string | undefined | false;
  /** The URL path of its root, without the base URL and the locale. */
  base: string;
  variables: Variables;
}

/** Where an instance keeps its versions. */
export function versionFiles(site: Site, { id }: Options) {
  const at = (name: string) => path.join(site.dir, id === 'default' ? name : `${id}_${name}`);
  return {
    list: at('versions.json'),
    docs: (name: string) => path.join(at('versioned_docs'), `version-${name}`),
    sidebars: (name: string) => path.join(at('versioned_sidebars'), `version-${name}-sidebars.json`),
  };
}

export const versionName = z
  .string()
  .max(32, 'A version name has at most 32 characters.')
  // oxlint-disable-next-line no-control-regex
  .regex(/^(?!\.\.?$|\s*$)[^<>:"|?*/\\\0-\x1F]+$/, 'A version name must be usable as the name of a folder.')
  .refine((name) => name !== CURRENT, `"${CURRENT}" stands for the docs folder itself. Choose another name.`);

/** Newest first. */
export function readVersionNames(file: string, problems: Problem[]): string[] {
  if (!fs.existsSync(file)) return [];
  return [...new Set(readData(readTextFile(file, problems), z.array(versionName), problems))];
}

function checkNames(options: Options, known: string[], problems: Problem[]): void {
  const mentions = {
    lastVersion: options.lastVersion === undefined ? [] : [options.lastVersion],
    versions: Object.keys(options.versions),
    onlyIncludeVersions: options.onlyIncludeVersions ?? [],
  };
  for (const [option, names] of Object.entries(mentions)) {
    for (const name of names.filter((name) => !known.includes(name))) {
      const match = nearest(name, known);
      const remedy = `${match ? `Did you mean "${match}"? ` : ''}The versions are: ${known.join(', ')}.`;
      problems.push({
        severity: 'error',
        message: `docs().${option} names "${name}", which is not a version.`,
        remedy,
      });
    }
  }
}

export function loadVersions(site: Site, options: Options, problems: Problem[]): Version[] {
  const files = versionFiles(site, options);
  const released = readVersionNames(files.list, problems);
  checkNames(options, [CURRENT, ...released], problems);
  const names = [
    ...(options.includeCurrentVersion ? [CURRENT] : []),
    ...(options.disableVersioning ? [] : released),
  ].filter((name) => options.onlyIncludeVersions?.includes(name) ?? true);
  if (names.length === 0) {
    const remedy = 'Check includeCurrentVersion, onlyIncludeVersions and disableVersioning.';
    problems.push({ severity: 'error', message: 'The options of docs() leave no version to build.', remedy });
  }
  const last = names.find((name) => name === options.lastVersion) ?? names.find((name) => name !== CURRENT) ?? CURRENT;

  return names.flatMap((name, index): Version[] => {
    const isCurrent = name === CURRENT;
    const folder = isCurrent ? path.resolve(site.dir, options.path) : files.docs(name);
    if (!isCurrent && !isFolder(folder)) {
      const message = `The version "${name}" has no folder ${relativeTo(site.dir, folder)}.`;
      problems.push({
        severity: 'error',
        file: files.list,
        message,
        remedy: 'Restore the folder, or remove the version.',
      });
      return [];
    }
    const own = options.versions[name] ?? {};
    const usualBanner = name === last ? 'none' : index < names.indexOf(last) ? 'unreleased' : 'unmaintained';
    const banner = own.banner ?? usualBanner;
    const { sidebarPath } = options;
    const frozenSidebars = fs.existsSync(files.sidebars(name))
      ? files.sidebars(name)
      : sidebarPath === false
        ? false
        : undefined;
    return [
      {
        name,
        label: own.label ?? (isCurrent ? 'Next' : name),
        isLast: name === last,
        banner: banner === 'none' ? undefined : banner,
        noIndex: own.noIndex,
        folder,
        sidebarFile: isCurrent ? sidebarPath && path.resolve(site.dir, sidebarPath) : frozenSidebars,
        base: `/${options.routeBasePath}/${own.path ?? (name === last ? '' : isCurrent ? 'next' : name)}`,
        variables: { ...options.variables, ...own.variables },
      },
    ];
  });
}
