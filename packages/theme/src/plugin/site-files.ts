import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Problem, Site } from '@mapdocs/core';
import type { DocsInstance } from '@mapdocs/plugin-docs';
import type { ResolvedOptions } from './options.ts';

/** The bundler tries these extensions for a path that has none. */
const EXTENSIONS = ['', '.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs'];

export const siteFile = (site: Site, file: string): string => path.resolve(site.dir, file.replace(/^@site\//, ''));

export const isPresent = (site: Site, file: string): boolean =>
  EXTENSIONS.some((extension) => existsSync(siteFile(site, file) + extension));

/** A missing file is reported here, because the bundler would blame generated code and not the option. */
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

export const hasBlog = (site: Site): boolean => site.pluginNames.some((name) => /^blog($|:)/.test(name));

/** A site that came from Docusaurus may hold folders that nothing reads here. */
export function unreadFolders({ components, mdxComponents, customCss }: ResolvedOptions, site: Site): Problem[] {
  // That plugin has a report of its own.
  if (site.pluginNames.includes('docusaurus')) return [];
  const named = [...Object.values(components), ...Object.values(mdxComponents), customCss].flat();
  const usesThemeFolder = named.some((file) => siteFile(site, file).startsWith(path.join(site.dir, 'src/theme/')));
  const docsFolders = site.extensions<DocsInstance>('docs-instances').map((docs) => path.resolve(site.dir, docs.path));
  const folders = [
    {
      file: 'src/theme',
      isRead: usesThemeFolder,
      message: "The components in this folder do not replace the theme's.",
      remedy: 'Name them in theme({ components }), or use @mapdocs/docusaurus, which reads swizzled components.',
    },
    {
      file: 'blog',
      isRead: hasBlog(site) || docsFolders.includes(path.join(site.dir, 'blog')),
      message: 'The posts in this folder are not published.',
      remedy: 'Add blog() from @mapdocs/plugin-blog to the plugins.',
    },
  ];
  return folders
    .filter(({ file, isRead }) => !isRead && existsSync(path.join(site.dir, file)))
    .map(({ file, message, remedy }) => ({ severity: 'warning', file, message, remedy }));
}
