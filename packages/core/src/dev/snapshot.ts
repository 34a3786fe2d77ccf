import path from 'node:path';
import { bundleSite, type Bundle } from '../bundle/bundle.ts';
import { addNeeds, emptyNeeds, type Needs } from '../bundle/plan.ts';
import type { Project } from '../config/load-project.ts';
import type { OwnedRoute, SiteContent } from '../content/collect.ts';
import { fileAt, pathKey } from '../content/output-paths.ts';
import { createLinkChecker } from '../links/check.ts';
import { createLinkResolver, type LinkResolver } from '../links/resolve.ts';
import { pageProblems } from '../pages/compile.ts';
import type { PageStore } from '../pages/page-store.ts';
import { Pool } from '../pool/pool.ts';
import { createRenderContext, createRenderJob } from '../render/render-job.ts';
import { digestFiles, readEntry, renderBody, renderRoute } from '../render/render-route.ts';
import { finishSite, siteFiles } from '../render/site-files.ts';
import type { Problem } from '../types/problem.ts';
import type { OutputFile } from '../types/route.ts';
import { hasErrors, toProblems } from '../util/problems.ts';

/** What lasts from one edit to the next, until the config changes. */
export interface Session {
  project: Project;
  key: string;
  store: PageStore;
  /** Of every page that has been shown, so that going from page to page does not bundle again. */
  needs: Needs;
  /** Bundles and images: absolute paths by output path. */
  assets: Map<string, string>;
  /** Follows a file that may lie outside the site. */
  watch(file: string): void;
}

export interface DevPage {
  /** The HTML comes first. Empty if the page cannot be rendered. */
  files: OutputFile[];
  problems: Problem[];
}

const byPath = (files: OutputFile[]) => new Map(files.map((file) => [file.path, file.content]));

/** The site between two edits. It makes what is asked for, once. Calls must not overlap. */
export class Snapshot {
  readonly session: Session;
  readonly content: SiteContent;
  readonly #resolver: LinkResolver;
  readonly #pages = new Map<OwnedRoute, DevPage>();
  #siteFiles?: Map<string, OutputFile['content']>;
  #finished?: Map<string, OutputFile['content']>;

  constructor(session: Session, content: SiteContent) {
    this.session = session;
    this.content = content;
    this.#resolver = createLinkResolver(session.project.site, content);
  }

  async page(route: OwnedRoute): Promise<DevPage> {
    if (!this.#pages.has(route)) {
      this.#pages.set(
        route,
        await this.#render(route).catch((error: unknown) => ({ files: [], problems: toProblems(error) })),
      );
    }
    return this.#pages.get(route)!;
  }

  siteFile(name: string): OutputFile['content'] | undefined {
    return (this.#siteFiles ??= byPath(siteFiles(this.session.project, this.content))).get(name);
  }

  /** A file of a page that has been rendered, such as its module. */
  pageFile(name: string): OutputFile['content'] | undefined {
    return [...this.#pages.values()].flatMap(({ files }) => files).find((file) => file.path === name)?.content;
  }

  /** A file that depends on all pages, such as the search index. */
  async finishedFile(name: string): Promise<OutputFile['content'] | undefined> {
    if (!this.#finished) {
      const { project, store } = this.session;
      const pages = await this.#compile([...this.content.routes.values()]);
      store.save(pages);
      const finished = await finishSite(project, this.content, pages.summaries, async (route) => {
        const summary = pages.summaries.get(route);
        const needs = emptyNeeds();
        addNeeds(needs, project.site, route, summary);
        const context = createRenderContext(project, this.content, await this.#bundle(needs));
        const hrefs = (summary?.links ?? []).map((link) => this.#resolver.resolve(route, link).href);
        return renderBody(project, context, createRenderJob(project, this.content, route, summary, hrefs));
      });
      const files = [finished.files];
      for (const [route, cached] of pages.summaries) {
        if (cached.checksum)
          files.push(digestFiles(await readEntry(project, { route, cached, hrefs: [] }), route.locale));
      }
      this.#finished = byPath(files.flat());
    }
    return this.#finished.get(name);
  }

  async #compile(routes: OwnedRoute[]): ReturnType<PageStore['compile']> {
    const pool = new Pool(this.session.project);
    return this.session.store.compile(routes, pool).finally(() => pool.close());
  }

  async #bundle(own: Needs): Promise<Bundle> {
    const { session } = this;
    const imports = new Map([...session.needs.imports, ...own.imports]);
    let needs = { imports, components: new Set([...session.needs.components, ...own.components]) };
    const attempt = () => bundleSite(session.project, session.key, needs, session.watch);
    // A module that only an earlier page wanted may be broken or gone.
    const bundle = await attempt().catch((error: unknown) => {
      if (imports.size === own.imports.size) throw error;
      needs = own;
      return attempt();
    });
    session.needs = needs;
    for (const name of bundle.files) session.assets.set(name, path.join(bundle.folder, name));
    return bundle;
  }

  async #render(route: OwnedRoute): Promise<DevPage> {
    const { project, assets, watch } = this.session;
    const compiled = await this.#compile([route]);
    const summary = compiled.summaries.get(route);
    const problems = [...compiled.problems, ...(summary ? pageProblems(route, summary) : [])];
    Object.keys(summary?.dependencies ?? {}).forEach(watch);
    if (hasErrors(problems)) return { files: [], problems };
    for (const asset of summary?.assets ?? []) assets.set(asset.path, asset.file);

    const needs = emptyNeeds();
    addNeeds(needs, project.site, route, summary);
    const context = createRenderContext(project, this.content, await this.#bundle(needs));
    const links = (summary?.links ?? []).map((link) => ({ link, resolved: this.#resolver.resolve(route, link) }));
    const job = createRenderJob(
      project,
      this.content,
      route,
      summary,
      links.map(({ resolved }) => resolved.href),
    );
    const { files, anchors, unchecked, problems: warnings } = await renderRoute(project, context, job);

    const checker = createLinkChecker(project, this.content, this.#resolver, {
      hasFile: (url) => this.#mayHaveFile(url),
      anchorsOf: (target) => (target === route ? anchors : undefined),
    });
    problems.push(
      ...warnings,
      ...links.flatMap(({ link, resolved }) => checker.checkLink(route, link, resolved)),
      ...unchecked.flatMap((href) => checker.checkHref(route, href)),
    );
    return { files, problems };
  }

  /** Whether it is a page's copy cannot be known without compiling that page, so only a build is sure. */
  #mayHaveFile(url: string): boolean {
    const name = fileAt(this.session.project.site, url);
    const known = this.content.fileKeys.has(pathKey(url)) || this.session.assets.has(name) || this.siteFile(name);
    return Boolean(known || this.routeOfCopy(url));
  }

  routeOfCopy(url: string): OwnedRoute | undefined {
    const original = url.replace(/(\/index)?\.\w+$/, '');
    return original === url ? undefined : this.content.routes.get(pathKey(original));
  }
}
