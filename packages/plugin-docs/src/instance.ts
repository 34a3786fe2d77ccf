// This module owns every name that comes from the `id` of a docs instance, and the folders of its versions.
// They are Docusaurus's, so that a site carries over.
import path from 'node:path';
import type { Site } from '@mapdocs/core';
import { relativeTo } from './source/files.ts';
import type { DocsInstance } from './types/extension.ts';

export const DEFAULT_ID = 'default';
/** The name of the version that is still being written. */
export const CURRENT = 'current';

const withId = (name: string, separator: string, id: string): string =>
  id === DEFAULT_ID ? name : name + separator + id;

export const pluginName = (id: string): string => withId('docs', ':', id);

export const versionCommand = (id: string): string => withId('docs:version', ':', id);

/** The default instance, or else the first, does what a site needs only once. */
export function isMainInstance(site: Site, id: string): boolean {
  const ids = site.extensions<DocsInstance>('docs-instances').map((instance) => instance.id);
  return id === (ids.includes(DEFAULT_ID) ? DEFAULT_ID : ids[0]);
}

const folderName = (version: string): string => (version === CURRENT ? CURRENT : `version-${version}`);

/** Tells where an instance keeps its released versions. */
export function versionFiles(siteDir: string, id: string) {
  const inSite = (name: string) => path.join(siteDir, id === DEFAULT_ID ? name : `${id}_${name}`);
  return {
    list: inSite('versions.json'),
    docs: (version: string) => path.join(inSite('versioned_docs'), folderName(version)),
    sidebars: (version: string) => path.join(inSite('versioned_sidebars'), `${folderName(version)}-sidebars.json`),
  };
}

/** Translations may lie under Docusaurus's name or under ours. Ours comes last, and so it wins. */
export const localeFolders = (siteDir: string, locale: string, name: string): string[] =>
  [`docusaurus-plugin-content-${name}`, name].map((folder) => path.join(siteDir, 'i18n', locale, folder));

export const translationFolders = (siteDir: string, id: string, locale: string, version: string): string[] =>
  localeFolders(siteDir, locale, withId('docs', '-', id)).map((root) => path.join(root, folderName(version)));

/**
 * Locates a file of a released version, or a translation, of the instance `id`. `path` is the file's path within its
 * version. `releasedFolder` holds the originals of that version, unless it is the current one.
 */
export function locateInVersion(
  siteDir: string,
  id: string,
  file: string,
): { path: string; releasedFolder?: string } | undefined {
  const segments = relativeTo(siteDir, file).split('/');
  const isTranslation = segments[0] === 'i18n';
  // The version's folder is in `i18n/<locale>/docs/`, or in `versioned_docs/`.
  const version = segments[isTranslation ? 3 : 1]?.replace(/^version-/, '') ?? CURRENT;
  const releasedFolder = versionFiles(siteDir, id).docs(version);
  const folders = isTranslation ? translationFolders(siteDir, id, segments[1] ?? '', version) : [releasedFolder];
  const inVersion = folders.map((folder) => relativeTo(folder, file)).find((name) => !name.startsWith('../'));
  return inVersion ? { path: inVersion, releasedFolder: version === CURRENT ? undefined : releasedFolder } : undefined;
}
