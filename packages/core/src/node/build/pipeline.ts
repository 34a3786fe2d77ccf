import { randomUUID } from 'node:crypto';
import type { Finished } from '../../shared/types/plugin.ts';
import type { Problem } from '../../shared/types/problem.ts';
import type { CacheKey } from '../cache/cache-key.ts';
import type { Inputs } from '../cache/inputs.ts';
import { observeReads } from '../cache/observe-reads.ts';
import type { Pool } from '../pool/pool.ts';
import type { Project } from '../steps/1-config/load-project.ts';
import type { OwnedRoute, SiteContent } from '../steps/2-routes/collect.ts';
import { pageProblems, type PageSummary } from '../steps/3-compile/compile.ts';
import type { CompiledPages, PageStore } from '../steps/3-compile/page-store.ts';
import { bundleSite } from '../steps/4-bundle/bundle.ts';
import { addNeeds, initialNeeds } from '../steps/4-bundle/plan.ts';
import {
  createRenderContext,
  createRenderJob,
  type RenderContext,
  type RenderJob,
} from '../steps/5-render/render-job.ts';
import { renderBody } from '../steps/5-render/render-markup.ts';
import type { PageFindings } from '../steps/5-render/render-route.ts';
import { checkLinks, type Rendered } from '../steps/6-links/check.ts';
import { createLinkResolver, type LinkResolver, type ResolvedLink } from '../steps/6-links/resolve.ts';
import { hasErrors, toProblems } from '../util/problems.ts';

/** A site with its cache open. The dev server keeps it from one edit to the next. */
export interface Session {
  project: Project;
  key: CacheKey;
  store: PageStore;
}

/** The steps from routes to pages. A build takes all routes through them, and the dev server the one on screen. */
export class Pipeline {
  readonly session: Session;
  readonly content: SiteContent;
  /** The summaries of the routes that have been compiled so far. */
  readonly summaries = new Map<OwnedRoute, PageSummary>();
  /** A bundle whose inputs are not all known is reused only under this id, which changes with every edit. */
  readonly #id = randomUUID();
  readonly #resolver: LinkResolver;
  readonly #links = new Map<OwnedRoute, ResolvedLink[]>();

  constructor(session: Session, content: SiteContent) {
    this.session = session;
    this.content = content;
    this.#resolver = createLinkResolver(session.project.site, content);
  }

  async compile(routes: OwnedRoute[], pool: Pool): Promise<CompiledPages> {
    const pages = await this.session.store.compile(routes, pool);
    for (const [route, summary] of pages.summaries) {
      const links = summary.links.map((link) => this.#resolver.resolve(route, link));
      this.summaries.set(route, summary);
      this.#links.set(route, links);
      pages.problems.push(...pageProblems(route, summary));
    }
    return pages;
  }

  /** Bundles the code that these compiled routes need. `onFiles` learns the files that it is made from. */
  async bundle(routes: OwnedRoute[], onFiles?: (files: string[]) => void): Promise<RenderContext> {
    const { project, key } = this.session;
    const needs = initialNeeds(this.content.routes.values());
    for (const route of routes) addNeeds(needs, project.site, route, this.summaries.get(route));
    const bundle = await bundleSite(project, needs, { cacheKey: key.value, contentId: this.#id, onFiles });
    return createRenderContext(project, this.content, bundle);
  }

  /** Returns undefined for a route whose source did not compile. */
  renderJob(route: OwnedRoute): RenderJob | undefined {
    const summary = this.summaries.get(route);
    if (route.source && (!summary || hasErrors(summary.problems))) return undefined;
    const hrefs = (this.#links.get(route) ?? []).map(({ href }) => href);
    return createRenderJob(this.session.project, this.content, route, summary, hrefs);
  }

  async #renderBody(route: OwnedRoute, context: RenderContext | undefined): Promise<string> {
    const { project, key } = this.session;
    const job = this.renderJob(route);
    if (!context || !job) return '';
    // A component may keep what it reads now, and put it into pages that are cached.
    const reads: Inputs = {};
    return observeReads(reads, () => renderBody(project, context, job)).finally(() => key.addReads(reads));
  }

  /** Runs the `finish` hooks, once every route is compiled. `getContext` is called only if one asks for HTML. */
  async finish(
    getContext: (route: OwnedRoute) => Promise<RenderContext | undefined>,
    rendered?: Map<OwnedRoute, PageFindings>,
  ): Promise<Required<Finished>> {
    const { config, site } = this.session.project;
    const results: Finished[] = [];
    for (const plugin of config.plugins) {
      if (!plugin.finish) continue;
      const pages = [...this.content.routes.values()].map((route) => {
        const digests = rendered?.get(route)?.digests ?? this.summaries.get(route)?.digests[route.locale];
        const html = async () => this.#renderBody(route, await getContext(route));
        return { route, data: digests?.[plugin.name], html: route.source ? html : undefined };
      });
      try {
        const result = await plugin.finish(pages, site);
        results.push(Array.isArray(result) ? { files: result } : { ...result });
      } catch (error) {
        results.push({ problems: toProblems(error) });
      }
    }
    return {
      files: results.flatMap(({ files = [] }) => files),
      problems: results.flatMap(({ problems = [] }) => problems),
    };
  }

  checkLinks(routes: OwnedRoute[], rendered: Rendered): Problem[] {
    const pages = routes.map((route) => ({
      route,
      links: this.summaries.get(route)?.links ?? [],
      resolved: this.#links.get(route) ?? [],
    }));
    return checkLinks(this.session.project, this.content, this.#resolver, rendered, pages);
  }
}
