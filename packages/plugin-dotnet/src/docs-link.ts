import fs from 'node:fs';
import type { Problem, Site } from '@mapdocs/core';
import { allLibraries, docsInstance } from './instances.ts';
import type { Options } from './options.ts';
import { error, warning } from './problems.ts';
import { docsFolder, workspaceOnDisk } from './workspace.ts';

/**
 * With a wrong `instance` no example is checked, and with a wrong `docsPath` no overlay is read. Without this check,
 * such a build would pass.
 */
export function checkDocsLink(site: Site, options: Options): Problem[] {
  const { instance, docsPath, api } = options;
  const docs = docsInstance(site, options);
  if (!docs) {
    const remedy = 'Add docs() to the plugins, or set dotnet().instance to the id of one.';
    return [error(`dotnet() extends the docs with the id "${instance}", and there are none.`, remedy)];
  }
  const sharesApiFolder = (other: Options) =>
    other.instance === instance && api && other.api && other.api.path === api.path;
  const first = allLibraries(site).find(sharesApiFolder);
  if (api && first && first.id !== options.id) {
    const remedy = `Give the one with the id "${options.id}" another api.path, or name both libraries in one dotnet().`;
    return [error(`Two dotnet() write their pages to "${api.path}".`, remedy)];
  }
  if (docsPath === docs.path || fs.existsSync(docsFolder(workspaceOnDisk(site, options)))) return [];
  return [warning(`dotnet().docsPath is "${docsPath}", which does not exist.`, 'Remove the option.')];
}
