import fs from 'node:fs';
import type { Problem, Site } from '@mapdocs/core';
import type { Options } from './options.ts';
import { docsFolder, error, readText } from './workspace.ts';

/** With a wrong `instance` no example is checked, and with a wrong `docsPath` no overlay is read. Neither would show. */
export function checkDocsLink({ dir, pluginNames }: Site, options: Options): Problem[] {
  const { instance, docsPath } = options;
  if (!pluginNames.includes(instance === 'default' ? 'docs' : `docs:${instance}`)) {
    const remedy = 'Add docs() to the plugins, or set dotnet().instance to the id of one.';
    return [error(`dotnet() extends the docs with the id "${instance}", and there are none.`, remedy)];
  }
  if (fs.existsSync(docsFolder({ dir, options, read: readText }))) return [];
  const problem = error(
    `dotnet().docsPath is "${docsPath}", which does not exist.`,
    'Give it the value of docs().path.',
  );
  return [{ ...problem, severity: 'warning' }];
}
