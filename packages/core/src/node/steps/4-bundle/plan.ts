import fs from 'node:fs';
import path from 'node:path';
import type { Project } from '../1-config/load-project.ts';
import { fileOf, staticDir, type OwnedRoute } from '../2-routes/collect.ts';
import type { PageSummary } from '../3-compile/compile.ts';
import { componentId, layoutId } from '../../../shared/page-data.ts';
import type { Import } from '../../../shared/types/page.ts';
import type { BodyComponent } from '../../../shared/types/plugin.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Site } from '../../../shared/types/site.ts';
import { distFile, readIfPresent, relativePath } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { describeError, fail } from '../../util/problems.ts';
import { decodeText } from '../../util/text.ts';

const COMPAT = ['Link', 'useBaseUrl', 'useDocusaurusContext', 'Head', 'BrowserOnly', 'Translate'];

export type ImportPlace = Pick<Problem, 'file' | 'line' | 'column'>;

/** The code that pages ask for. It is all that the bundler learns of them. */
export interface Needs {
  /** The name of the layout that most of the site's pages have. */
  mainLayout?: string;
  /** The places that import each module id. */
  imports: Map<string, ImportPlace[]>;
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
  /** The ids of the layout that most pages have, which is part of the entry. One file may serve as several layouts. */
  mainLayouts: string[];
  /** The ids that the entry can load by itself: the main layouts and the `live` components. */
  commonModules: string[];
  /** The ids of the other layouts and components, the author's imports and the React pages. */
  rareModules: string[];
  /** The code of the pages' own scripts by id, and the files of the components that they can import by name. */
  scripts: Record<string, string>;
  components: Record<string, string>;
  staticNames: string[];
  translations: Record<string, Record<string, string>>;
}

/** As in Docusaurus, `/src/Chart` and `/img/a.png` start from the site's folder or from `static/`. */
export function fromSiteRoot(site: Site, specifier: string): string | undefined {
  if (!specifier.startsWith('/') || fs.existsSync(specifier.replace(/\?.*/, ''))) return undefined;
  const inStatic = path.join(staticDir(site), specifier);
  if (fs.existsSync(inStatic)) return inStatic;
  // The specifier may leave out the file's ending, so only its folder can be looked for.
  const inSite = path.join(site.dir, specifier);
  return fs.existsSync(path.dirname(inSite)) ? inSite : undefined;
}

/** The id is the same for every page that imports the module, and holds no absolute path. */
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

function commonestLayout(routes: Iterable<OwnedRoute>): string | undefined {
  const counts = new Map<string, number>();
  for (const { layout } of routes) counts.set(layout, (counts.get(layout) ?? 0) + 1);
  const [commonest] = [...counts].sort(([, one], [, other]) => other - one);
  return commonest?.[0];
}

/** What a site with these routes needs before any page is added. */
export function initialNeeds(routes: Iterable<OwnedRoute>): Needs {
  return { mainLayout: commonestLayout(routes), imports: new Map(), components: new Set(), scripts: new Map() };
}

export function addNeeds(needs: Needs, site: Site, route: OwnedRoute, summary?: PageSummary): void {
  function add(id: string, place: ImportPlace): void {
    const places = needs.imports.get(id) ?? [];
    places.push(place);
    needs.imports.set(id, places);
  }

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
  const layouts = new Map(setups.flatMap((setup) => Object.entries(setup.layouts ?? {})));
  const mainFile = layouts.get(needs.mainLayout ?? '');
  const mainLayouts = [...layouts.keys()].filter((name) => layouts.get(name) === mainFile).map(layoutId);
  const otherLayouts = [...layouts.keys()].filter((name) => layouts.get(name) !== mainFile).map(layoutId);
  const bundled = Object.entries(components).filter(
    ([name, { mode, onDemand = mode === 'heavy' }]) => !onDemand || needs.components.has(name),
  );
  const namesIn = (wanted: BodyComponent['mode']): string[] =>
    bundled.filter(([, { mode }]) => mode === wanted).map(([name]) => name);
  // A static component reaches the browser only where it holds one that hydrates.
  const rareComponents = [...namesIn('static'), ...namesIn('heavy')];
  const authorsModules = [...needs.imports.keys()].sort();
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
      ...[...layouts].map(([name, file]) => [layoutId(name), file]),
      ...bundled.map(([name, { module }]) => [componentId(name), module]),
    ]) as Record<string, string>,
    mainLayouts,
    commonModules: [...mainLayouts, ...namesIn('live').map(componentId)],
    rareModules: [...otherLayouts, ...rareComponents.map(componentId), ...authorsModules],
    scripts: Object.fromEntries([...needs.scripts].sort()),
    components: Object.fromEntries(Object.entries(components).map(([name, { module }]) => [name, module])),
    staticNames: namesIn('static'),
    translations: Object.fromEntries(site.locales.map(({ name }) => [name, readTranslations(site, name)])),
  };
}
