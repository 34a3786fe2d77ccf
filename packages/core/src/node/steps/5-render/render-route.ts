import { join } from 'node:path';
import type { Project } from '../1-config/load-project.ts';
import { fileOf } from '../2-routes/collect.ts';
import { dataFile, fileAt, htmlFile } from '../2-routes/output-paths.ts';
import { writeNew } from '../7-output/write-new.ts';
import type { PageEntry } from '../3-compile/compile.ts';
import { compileAgain, digestFiles, readEntry, withLinks } from '../3-compile/read-entry.ts';
import { mapProse, NOT_FOUND } from '../../../shared/page-data.ts';
import { copyUrl } from '../../../shared/paths.ts';
import type { Json } from '../../../shared/types/json.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { OutputFile } from '../../../shared/types/route.ts';
import { stamp } from '../../util/files.ts';
import { fail, ProblemError } from '../../util/problems.ts';
import { pageDocument } from './document.ts';
import { findAbsent } from './find-absent.ts';
import { forbidsIndexing, pageMetadata } from './page-metadata.ts';
import { allowsInlineScripts } from './policy.ts';
import type { RenderContext, RenderJob } from './render-job.ts';
import { moduleFile, renderMarkup } from './render-markup.ts';
import { scanMarkup } from './scan-markup.ts';

/** What rendering a page tells about it. */
export interface PageFindings {
  anchors: string[];
  /** The links that layouts and components drew, except plain ones to a page. */
  unchecked: string[];
  /** The `src` of the images and other files that they drew. */
  sources: string[];
  /** Whether its HTML asks search engines to skip it. */
  noIndex?: boolean;
  /** By plugin, in place of the compiled ones, where the page does not show all of its content. */
  digests?: Record<string, Json>;
  problems: Problem[];
}

export interface RenderedRoute extends PageFindings {
  /** The HTML comes first. */
  files: OutputFile[];
}

/** What the main thread keeps of a page that was written. */
export interface RenderResult extends PageFindings {
  /** By path. */
  stamps: Record<string, string>;
}

const INLINE_SCRIPT: Problem = {
  severity: 'warning',
  message: 'This page has a <script> with code, which its Content-Security-Policy keeps from running.',
  remedy: 'Move the code to a component, or to a file in static/ that the config lists under "scripts".',
};

/** A page whose components leave out some of its content is compiled again without that, and rendered again. */
async function renderShown(project: Project, context: RenderContext, job: RenderJob) {
  async function render(entry?: PageEntry, digests?: PageFindings['digests']) {
    const { markup, boot } = await renderMarkup(project, context, job, entry?.page);
    return { entry, digests, markup, boot, scan: scanMarkup(markup) };
  }
  const whole = await render(await readEntry(project, job));
  const conditional = whole.entry?.page.conditional;
  const absent = conditional && findAbsent(conditional, whole.markup, whole.scan.anchors);
  if (!absent) return whole;
  const { entry, summary } = await compileAgain(project, job, absent);
  return render(withLinks(JSON.stringify(entry), job.hrefs), summary.digests[job.route.locale]);
}

export async function renderRoute(project: Project, context: RenderContext, job: RenderJob): Promise<RenderedRoute> {
  const { info: site } = project;
  const { route } = job;
  const { scan, boot, entry, digests } = await renderShown(project, context, job);
  const { page } = boot;
  const { module, copies = {}, keywords = route.keywords, image = route.image } = entry?.page ?? {};
  const described = { ...route, title: page.title, description: page.description, keywords, image };
  const embedded = { ...page, body: mapProse(page.body, (html, index) => (scan.prose.has(index) ? '' : html)) };
  const metadata = pageMetadata(project, described, job.translations, scan.hoisted);
  const html = pageDocument(project, context, { ...boot, page: embedded }, metadata, scan.body);
  const files: OutputFile[] = [
    { path: htmlFile(site, route.path), content: html },
    ...(route.layout === NOT_FOUND ? [] : [{ path: dataFile(site, route.path), content: JSON.stringify(page) }]),
    ...(module ? [{ path: moduleFile(module), content: module }] : []),
    ...Object.entries(copies).map(([extension, content]) => ({
      path: fileAt(site, copyUrl(site, route, extension)),
      content,
    })),
    ...digestFiles(entry, route.locale),
  ];
  const inSource = new Set(job.hrefs);
  const unchecked = [...scan.hrefs].filter((href) => !inSource.has(href) && !context.paths.has(href));
  const sources = [...scan.sources].filter((src) => !inSource.has(src));
  const isBlocked = scan.hasInlineScript && !allowsInlineScripts(project);
  const problems = isBlocked ? [{ ...INLINE_SCRIPT, file: fileOf(project.site, route) }] : [];
  return { files, anchors: scan.anchors, unchecked, sources, noIndex: forbidsIndexing(metadata), digests, problems };
}

export async function renderToFolder(
  project: Project,
  context: RenderContext,
  job: RenderJob,
  folder: string,
): Promise<RenderResult> {
  try {
    const { files, ...findings } = await renderRoute(project, context, job);
    const [html, ...others] = files as [OutputFile, ...OutputFile[]];
    if (!writeNew(folder, html)) {
      const message = `Another page is written to ${html.path} too. Some file systems do not tell upper from lower case.`;
      fail({ file: fileOf(project.site, job.route), message, remedy: 'Give one of them another slug or name.' });
    }
    for (const file of others) writeNew(folder, file);
    const stamps = Object.fromEntries(files.map(({ path }) => [path, stamp(join(folder, path))]));
    // Strings cut from the markup would keep all of it in memory; a copy does not.
    return structuredClone({ stamps, ...findings });
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { stamps: {}, anchors: [], unchecked: [], sources: [], problems: error.problems };
  }
}
