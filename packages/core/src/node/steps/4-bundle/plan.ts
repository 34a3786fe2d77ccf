import fs from 'node:fs';
import path from 'node:path';
import type { Project } from '../1-config/load-project.ts';
import { fileOf, staticDir, type OwnedRoute } from '../2-routes/collect.ts';
import type { PageSummary } from '../3-compile/compile.ts';
import { componentId, layoutId } from '../../../shared/page-data.ts';
import type { Import } from '../../../shared/types/page.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Site } from '../../../shared/types/site.ts';
import { distFile, readIfPresent, relativePath } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { describeError, fail } from '../../util/problems.ts';
import { decodeText } from '../../util/text.ts';

const COMPAT = ['Link', 'useBaseUrl', 'useDocusaurusContext', 'Head', 'BrowserOnly', 'Translate'];

export type Place = Pick<Problem, 'file' | 'line' | 'column'>;

/** The code that pages ask for. It is all that the bundler learns of them. */
export interface Needs {
  /** The places that import each module id. */
  imports: Map<string, Place[]>;
  components: Set<string>;
  /** The code of the pages' own scripts, by id. */
  scripts: Map<string, string>;
}

/** Everything that decides what the bundler makes, apart from the content of the files. */
export interface BundlePlan {
  providers: string[];
  shells: string[];
  services: Record<string, string>;
  styles: string[];
  clientModules: string[];
  aliases: Record<string, string>;
  /** Layouts and components: files by module id. */
  registered: Record<string, string>;
  /** The ids of the author's imports and React pages. */
  authored: string[];
  /** The code of the pages' own scripts by id, and the files of the components that they can import by name. */
  scripts: Record<string, string>;
  components: Record<string, string>;
  staticNames: string[];
  translations: Record<string, Record<string, string>>;
}

/** As in Docusaurus, `/src/Chart` and `/img/a.png` start from the site's folder or from `static/`. */
export function fromSiteRoot(site: Site, specifier: string): string | undefined {
  if (!specifier.startsWith('/') || fs.existsSync(specifier.replace(/\?.*/, ''))) return undefined;
  const [own, published] = [path.join(site.dir, specifier), path.join(staticDir(site), specifier)];
  return fs.existsSync(published) ? published : fs.existsSync(path.dirname(own)) ? own : undefined;
}

/** The same for every page that imports a module, and free of this machine's paths. */
export function importId(site: Site, route: OwnedRoute, { specifier, file = route.source?.file }: Import): string {
  if (!specifier.startsWith('.') && !path.isAbsolute(specifier)) return specifier;
  const target = fromSiteRoot(site, specifier) ?? path.resolve(path.dirname(file ?? ''), specifier);
  return `@site/${relativePath(site.dir, target)}`;
}

/** The id of a script is the path of its file, with this ending. */
export const SCRIPT_ID = /\.(?<checksum>\w+)-(?<index>\d+)\.script\.jsx$/;

/** A page's scripts by id. The first is its module. */
export function scriptsOf(site: Site, { source }: OwnedRoute, summary?: PageSummary): [id: string, code: string][] {
  if (!source || !summary?.scripts) return [];
  const checksum = hash(relativePath(site.dir, source.file), ...summary.scripts.map(({ code }) => code));
  return summary.scripts.map(({ file = source.file, code }, index) => [
    `${file}.${checksum}-${index}.script.jsx`,
    code,
  ]);
}

export const emptyNeeds = (): Needs => ({ imports: new Map(), components: new Set(), scripts: new Map() });

export function addNeeds(needs: Needs, site: Site, route: OwnedRoute, summary?: PageSummary): void {
  const add = (id: string, place: Place) => (needs.imports.get(id) ?? needs.imports.set(id, []).get(id)!).push(place);
  if (route.layout.startsWith('@site/')) add(route.layout, { file: fileOf(site, route) });
  for (const name of summary?.components ?? []) needs.components.add(name);
  for (const [id, code] of scriptsOf(site, route, summary)) needs.scripts.set(id, code);
  for (const entry of summary?.imports ?? []) {
    add(importId(site, route, entry), {
      file: entry.file ?? route.source?.file,
      line: entry.line,
      column: entry.column,
    });
  }
}

function readTranslations(site: Site, locale: string): Record<string, string> {
  const file = path.join(site.dir, 'i18n', locale, 'code.json');
  const bytes = readIfPresent(file);
  try {
    const entries = JSON.parse(bytes ? decodeText(bytes) : '{}') as Record<string, string | { message: string }>;
    return Object.fromEntries(
      Object.entries(entries).map(([id, text]) => [id, typeof text === 'string' ? text : text.message]),
    );
  } catch (error) {
    const remedy = 'Write it as JSON: { "id": { "message": "…" } }.';
    return fail({ file, message: `The translations cannot be read: ${describeError(error)}`, remedy });
  }
}

export function planBundle({ site, config, clients, components }: Project, needs: Needs): BundlePlan {
  const setups = Object.values(clients);
  const layouts = setups.flatMap((setup) => Object.entries(setup.layouts ?? {}));
  const bundled = Object.entries(components).filter(
    ([name, { mode, onDemand = mode === 'heavy' }]) => !onDemand || needs.components.has(name),
  );
  return {
    providers: setups.flatMap((setup) => setup.provider ?? []),
    shells: setups.flatMap((setup) => setup.shell ?? []),
    services: Object.fromEntries(
      Object.entries(clients).flatMap(([name, { service }]) => (service ? [[name, service]] : [])),
    ),
    styles: setups.flatMap((setup) => setup.styles ?? []),
    clientModules: [
      ...setups.flatMap((setup) => setup.modules ?? []),
      ...config.clientModules.map((id) => (id.startsWith('.') ? path.join(site.dir, id) : id)),
    ],
    aliases: Object.fromEntries([
      ...COMPAT.map((name) => [`@docusaurus/${name}`, distFile(`compat/${name}.js`)]),
      ...setups.flatMap((setup) => Object.entries(setup.aliases ?? {})),
    ]) as Record<string, string>,
    registered: Object.fromEntries([
      ...layouts.map(([name, file]) => [layoutId(name), file]),
      ...bundled.map(([name, { module }]) => [componentId(name), module]),
    ]) as Record<string, string>,
    authored: [...needs.imports.keys()].sort(),
    scripts: Object.fromEntries([...needs.scripts].sort()),
    components: Object.fromEntries(Object.entries(components).map(([name, { module }]) => [name, module])),
    staticNames: bundled.filter(([, { mode }]) => mode === 'static').map(([name]) => name),
    translations: Object.fromEntries(site.locales.map(({ name }) => [name, readTranslations(site, name)])),
  };
}
