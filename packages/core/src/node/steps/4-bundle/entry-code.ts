import { distFile } from '../../util/files.ts';
import type { BundlePlan } from './plan.ts';

export const ENTRY = 'mapdocs:app';
export const AUTHORED = 'mapdocs:authored';
export const TRANSLATIONS = 'mapdocs:translations';

const quote = (text: unknown): string => JSON.stringify(text);

export const tableCode = (files: Record<string, string>): string =>
  `{${Object.entries(files)
    .map(([id, file]) => `${quote(id)}: () => import(${quote(file)})`)
    .join(',\n')}}`;

/** The author's modules have a table of their own, so that no page carries a list that grows with the site. */
export function entryCode(plan: BundlePlan, server: boolean): string {
  const imports = server ? [] : plan.styles.map((file) => `import ${quote(file)};`);
  const use = (file: string) => {
    const name = `part${imports.length}`;
    imports.push(`import ${name} from ${quote(file)};`);
    return name;
  };
  const providers = plan.providers.map(use);
  if (!server && plan.clientModules.length > 0) {
    imports.push(`import { notifyClientModules } from ${quote(distFile('client/client-modules.js'))};`);
    imports.push(...plan.clientModules.map((id, index) => `import * as module${index} from ${quote(id)};`));
    providers.push(`notifyClientModules([${plan.clientModules.map((_, index) => `module${index}`).join()}])`);
  }
  const app = `{
    providers: [${providers.join()}],
    shells: [${plan.shells.map(use).join()}],
    services: {${Object.entries(plan.services)
      .map(([name, file]) => `${quote(name)}: ${use(file)}`)
      .join()}},
    load: async (id) => (registered[id] ?? (await import(${quote(AUTHORED)})).default[id])(),
  }`;
  const start = server
    ? `import { createPrerender } from ${quote(distFile('render/prerender.js'))};
       export default createPrerender(${app}, ${quote(plan.staticNames)});`
    : `import { boot } from ${quote(distFile('client/boot.js'))};
       boot(${app});`;
  return [...imports, `const registered = ${tableCode(plan.registered)};`, start].join('\n');
}
