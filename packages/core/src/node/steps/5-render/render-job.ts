import type { Bundle } from '../4-bundle/bundle.ts';
import { importId, scriptsOf } from '../4-bundle/plan.ts';
import type { Project } from '../1-config/load-project.ts';
import type { OwnedRoute, SiteContent } from '../2-routes/collect.ts';
import { pathKey } from '../2-routes/output-paths.ts';
import type { PageSummary } from '../3-compile/compile.ts';
import { NOT_FOUND } from '../../../shared/page-data.ts';
import { localeRoot } from '../../../shared/paths.ts';
import type { HeadTag } from '../../../shared/types/head.ts';
import type { JsonObject } from '../../../shared/types/json.ts';
import { hash } from '../../util/hash.ts';

/** What all pages are rendered with. */
export interface RenderContext {
  bundle: Bundle;
  /** By locale. `id` changes with the code and the options, and tells an open tab that it is out of date. */
  locales: Record<string, { id: string; options: JsonObject; headTags: HeadTag[] }>;
  /** The paths of all pages, as links spell them. */
  paths: Set<string>;
}

/** What one page is rendered from. */
export interface RenderJob {
  route: OwnedRoute;
  cached?: Pick<PageSummary, 'entry' | 'checksum'>;
  /** The URL of each of the page's links. */
  hrefs: string[];
  imports: string[];
  /** The id of the page's first script. */
  script?: string;
  /** The same page in each locale that has it. */
  translations: Record<string, string>;
}

export function createRenderContext({ info, site }: Project, content: SiteContent, bundle: Bundle): RenderContext {
  // The dev server swaps the stylesheet in an open tab.
  const code = bundle.files.filter((name) => site.mode === 'build' || !name.endsWith('.css'));
  const locales = Object.entries(content.clientOptions).map(([locale, options]) => {
    const id = hash(JSON.stringify([code, info, options]));
    return [locale, { id, options, headTags: content.headTags[locale]! }] as const;
  });
  return {
    bundle,
    locales: Object.fromEntries(locales),
    paths: new Set([...content.routes.values()].map(({ path }) => path)),
  };
}

function translationsOf({ site }: Project, { routes }: SiteContent, route: OwnedRoute): Record<string, string> {
  if (route.layout === NOT_FOUND) return {};
  const inner = route.path.slice(localeRoot(site, route.locale).length);
  const found = site.locales.map(({ name }) => [name, routes.get(pathKey(localeRoot(site, name) + inner))?.path]);
  return Object.fromEntries(found.filter(([, path]) => path)) as Record<string, string>;
}

export function createRenderJob(
  project: Project,
  content: SiteContent,
  route: OwnedRoute,
  summary: PageSummary | undefined,
  hrefs: string[],
): RenderJob {
  return {
    route,
    cached: summary && { entry: summary.entry, checksum: summary.checksum },
    hrefs,
    imports: (summary?.imports ?? []).map((entry) => importId(project.site, route, entry)),
    script: scriptsOf(project.site, route, summary)[0]?.[0],
    translations: translationsOf(project, content, route),
  };
}
