import path from 'node:path';
import { bundleSite, loadBundlerIfDue, type Bundle } from '../bundle/bundle.ts';
import { addNeeds, emptyNeeds } from '../bundle/plan.ts';
import { projectKey, type Project } from '../config/load-project.ts';
import { collectContent, staticDir, type OwnedRoute, type SiteContent } from '../content/collect.ts';
import { fileAt } from '../content/output-paths.ts';
import { createLinkChecker } from '../links/check.ts';
import { createLinkResolver } from '../links/resolve.ts';
import { lock } from '../output/lock.ts';
import { Staging } from '../output/staging.ts';
import { pageProblems, type PageSummary } from '../pages/compile.ts';
import { PageStore } from '../pages/page-store.ts';
import { Pool } from '../pool/pool.ts';
import { createRenderContext, createRenderJob } from '../render/render-job.ts';
import { renderBody } from '../render/render-route.ts';
import { finishSite, siteFiles } from '../render/site-files.ts';
import { NOT_FOUND } from '../shared/page-data.ts';
import type { Problem } from '../types/problem.ts';
import { hasErrors, toProblems } from '../util/problems.ts';
import { writePages } from './write-pages.ts';

export interface BuildListener {
  /** The step before it has ended. */
  step(name: string): void;
  progress(done: number, total: number): void;
  waiting(): void;
}

export interface BuildReport {
  pages: number;
  compiled: number;
  cached: number;
  rendered: number;
  problems: Problem[];
}

type Summaries = Map<OwnedRoute, PageSummary>;

/** In order of precedence, after the pages. */
async function writeOtherFiles(
  project: Project,
  content: SiteContent,
  summaries: Summaries,
  bundle: Bundle | undefined,
  staging: Staging,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const name of bundle?.files ?? []) staging.copy(name, path.join(bundle!.folder, name));
  for (const { assets = [] } of new Set(summaries.values()))
    for (const asset of assets) staging.copy(asset.path, asset.file);
  for (const name of content.staticFiles) {
    const file = path.join(staticDir(project.site), name);
    const message = 'This file is left out, since a page has the same path.';
    if (staging.has(name))
      problems.push({ severity: 'warning', file, message, remedy: 'Rename or remove one of them.' });
    else staging.copy(name, file);
  }
  return problems;
}

/** Goes on after an error for as long as it can, so that one run reports every fault. */
async function fill(
  project: Project,
  staging: Staging,
  pool: Pool,
  listener: BuildListener,
  report: BuildReport,
): Promise<void> {
  const { site } = project;
  const add = (problems: Problem[] = []) => problems.forEach((problem) => report.problems.push(problem));
  const key = projectKey(project);

  listener.step('routes');
  const content = await collectContent(project);
  const routes = [...content.routes.values()];
  report.pages = routes.filter(({ layout }) => layout !== NOT_FOUND).length;
  add(content.problems);

  listener.step('compile');
  const store = new PageStore(project, key);
  const [pages] = await Promise.all([store.compile(routes, pool), loadBundlerIfDue(project)]);
  const { summaries } = pages;
  store.save(pages);
  Object.assign(report, { compiled: pages.compiled, cached: pages.reused });
  add(pages.problems);
  for (const [route, summary] of summaries) add(pageProblems(route, summary));

  listener.step('bundle');
  const needs = emptyNeeds();
  for (const route of routes) addNeeds(needs, site, route, summaries.get(route));
  const bundle = await bundleSite(project, key, needs).catch((error: unknown) => void add(toProblems(error)));

  listener.step('render');
  const resolver = createLinkResolver(site, content);
  const links = new Map(
    routes.map((route) => [route, summaries.get(route)?.links.map((link) => resolver.resolve(route, link)) ?? []]),
  );
  const jobs = routes
    .filter((route) => !route.source || !hasErrors(summaries.get(route)?.problems ?? []))
    .map((route) =>
      createRenderJob(
        project,
        content,
        route,
        summaries.get(route),
        links.get(route)!.map(({ href }) => href),
      ),
    );
  const context = bundle && createRenderContext(project, content, bundle);
  const rendering = context && writePages(key, context, jobs, staging, pool);
  // Other threads link or render the pages while this runs.
  const finishing = finishSite(project, content, summaries, async (route) => {
    const job = jobs.find((other) => other.route === route);
    return context && job ? renderBody(project, context, job) : '';
  });
  const [written, finished] = await Promise.all([rendering, finishing]);
  report.rendered = written?.rendered ?? 0;
  await pool.close();

  listener.step('files');
  add(await writeOtherFiles(project, content, summaries, bundle, staging));
  const unlisted = new Set(routes.filter((route) => written?.results.get(route)?.noIndex));
  for (const file of [...siteFiles(project, content, unlisted), ...finished.files]) staging.write(file);
  add(finished.problems);

  listener.step('links');
  const checker = createLinkChecker(project, content, resolver, {
    hasFile: (url) =>
      url.startsWith(site.baseUrl) && ['', '.html', '/index.html'].some((end) => staging.has(fileAt(site, url) + end)),
    anchorsOf(route) {
      const result = written?.results.get(route);
      return result && !hasErrors(result.problems) ? result.anchors : undefined;
    },
  });
  for (const route of routes) {
    const result = written?.results.get(route);
    add(result?.problems);
    summaries
      .get(route)
      ?.links.forEach((link, index) => add(checker.checkLink(route, link, links.get(route)![index]!)));
    for (const href of result?.unchecked ?? []) add(checker.checkHref(route, href));
  }
}

/** `build/` changes only if the report holds no error. */
export async function buildSite(project: Project, listener: BuildListener): Promise<BuildReport> {
  const report: BuildReport = { pages: 0, compiled: 0, cached: 0, rendered: 0, problems: [] };
  const unlock = await lock(path.join(project.site.cacheDir, 'lock'), listener.waiting);
  const pool = new Pool(project, listener.progress);
  let staging;
  try {
    staging = new Staging(project);
    await fill(project, staging, pool, listener, report);
    listener.step('swap');
    if (!hasErrors(report.problems)) await staging.swap();
  } catch (error) {
    report.problems.push(...toProblems(error));
  } finally {
    await pool.close();
    await staging?.close();
    unlock();
  }
  return report;
}
