import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Project } from '../config/load-project.ts';
import { fileOf } from '../content/collect.ts';
import { copyFile, dataFile, htmlFile } from '../content/output-paths.ts';
import { writeNew } from '../output/write-new.ts';
import { compileEntry, entryFile, sourceText, type PageEntry } from '../pages/compile.ts';
import { fillLinks } from '../shared/link-token.ts';
import { layoutId, mapProse, NOT_FOUND, type PageData } from '../shared/page-data.ts';
import { localeRoot } from '../shared/paths.ts';
import type { Json } from '../types/json.ts';
import type { Shown } from '../types/page.ts';
import type { Problem } from '../types/problem.ts';
import type { OutputFile } from '../types/route.ts';
import { readCacheText } from '../util/cache-file.ts';
import { errorPlace } from '../util/error-place.ts';
import { relativePath, stamp } from '../util/files.ts';
import { hash } from '../util/hash.ts';
import { describeError, fail, ProblemError } from '../util/problems.ts';
import { pageDocument } from './document.ts';
import { findAbsent } from './find-absent.ts';
import { forbidsIndexing, pageMetadata } from './page-metadata.ts';
import { allowsInlineScripts } from './policy.ts';
import type { Prerender } from './prerender.tsx';
import type { RenderContext, RenderJob } from './render-job.ts';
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

/** A noncharacter, which no text holds. */
const BODY_EDGE = '\uFDD4';

export const digestFiles = (entry: PageEntry | undefined, locale: string): OutputFile[] =>
  (entry?.files[locale] ?? []).map(({ path, text, base64 = '' }) => ({
    path,
    content: text ?? Buffer.from(base64, 'base64'),
  }));

async function compileAgain(project: Project, { route }: Pick<RenderJob, 'route'>, absent?: Shown) {
  const { source = { file: '' }, plugin = '', locale } = route;
  const job = { plugin, source: { ...source, text: sourceText(source) ?? '' }, locales: [locale] };
  return compileEntry(project, job, absent);
}

const withLinks = (entry: string, hrefs: string[]) => JSON.parse(fillLinks(entry, hrefs)) as PageEntry;

/** Compiles the page again if its entry in the cache is damaged. */
export async function readEntry(
  project: Project,
  job: Pick<RenderJob, 'route' | 'cached' | 'hrefs'>,
): Promise<PageEntry | undefined> {
  if (!job.cached) return undefined;
  const text = readCacheText(entryFile(project, job.cached.entry), job.cached.checksum);
  return withLinks(text ?? JSON.stringify((await compileAgain(project, job)).entry), job.hrefs);
}

async function prerender(
  project: Project,
  { bundle }: RenderContext,
  ...args: Parameters<Prerender>
): ReturnType<Prerender> {
  const { layout } = args[0].page;
  if (!bundle.chunks[layoutId(layout)]) {
    const remedy = 'Add theme() from @mapdocs/theme/plugin to the plugins.';
    fail({ file: project.seed.module.source, message: `No plugin provides the layout "${layout}".`, remedy });
  }
  return ((await import(pathToFileURL(bundle.server).href)) as { default: Prerender }).default(...args);
}

/** With `marksBody`, the markup has a `BODY_EDGE` on each side of the page's body. */
async function renderMarkup(
  project: Project,
  context: RenderContext,
  job: RenderJob,
  entry?: PageEntry,
  marksBody = false,
) {
  const { info: site } = project;
  const { route } = job;
  const {
    title = route.title,
    description = route.description,
    keywords = route.keywords,
    image = route.image,
    ...source
  } = entry?.page ?? {};
  const { props, body = [], headings = [], module } = source as Partial<PageEntry['page']>;
  const { id, options } = context.locales[route.locale]!;
  const moduleFile = module && `assets/pages/${hash(module)}.js`;
  const script = context.bundle.pageScripts[job.script ?? ''];
  const browserFile = script?.client ?? moduleFile;
  const unfolded: PageData = {
    bundle: id,
    path: route.path,
    layout: route.layout,
    title,
    description: description || site.tagline || undefined,
    versionPath: route.versionPath,
    alternates: Object.fromEntries(
      site.locales.map(({ name }) => [name, job.translations[name] ?? localeRoot(site, name)]),
    ),
    props: { ...route.props, ...props },
    headings,
    body: marksBody ? [{ text: BODY_EDGE }, ...body, { text: BODY_EDGE }] : body,
    imports: job.imports,
    module: browserFile && site.baseUrl + browserFile,
  };
  const boot = { site, locale: route.locale, options, page: unfolded };
  const dataUrl = module && `data:text/javascript;base64,${Buffer.from(module).toString('base64')}`;
  const moduleUrl = script ? pathToFileURL(script.server).href : dataUrl;
  const { markup, page } = await prerender(project, context, boot, moduleUrl).catch((error: unknown) => {
    if (error instanceof ProblemError) throw error;
    const remedy =
      'Correct the component or expression. Code that needs a browser belongs in an effect, or in <BrowserOnly>.';
    const message = `This page could not be rendered: ${describeError(error)}`;
    const problem: Problem = { severity: 'error', file: fileOf(project.site, route), message, remedy };
    const origin = errorPlace(error);
    if (origin?.file === problem.file) throw new ProblemError([{ ...problem, ...origin }]);
    const where = origin ? `\nIt was thrown at ${relativePath(project.site.dir, origin.file)}:${origin.line}.` : '';
    throw new ProblemError([{ ...problem, message: message + where }]);
  });
  const described = { ...route, title, description: page.description, keywords, image };
  return { markup, boot: { ...boot, page }, entry, described, moduleFile };
}

/** The body is rendered within its layout, since its components may need the layout's context. */
export async function renderBody(project: Project, context: RenderContext, job: RenderJob): Promise<string> {
  const { markup } = await renderMarkup(project, context, job, await readEntry(project, job), true);
  return markup.split(BODY_EDGE)[1] ?? '';
}

/** A page whose components leave out some of its content is compiled again without that, and rendered again. */
async function renderShown(project: Project, context: RenderContext, job: RenderJob) {
  const whole = await renderMarkup(project, context, job, await readEntry(project, job));
  const scan = scanMarkup(whole.markup);
  const conditional = whole.entry?.page.conditional;
  const absent = conditional && findAbsent(conditional, whole.markup, scan.anchors);
  if (!absent) return { ...whole, scan, digests: undefined };
  const { entry, summary } = await compileAgain(project, job, absent);
  const shown = await renderMarkup(project, context, job, withLinks(JSON.stringify(entry), job.hrefs));
  return { ...shown, scan: scanMarkup(shown.markup), digests: summary.digests[job.route.locale] };
}

export async function renderRoute(project: Project, context: RenderContext, job: RenderJob): Promise<RenderedRoute> {
  const { info: site } = project;
  const { route } = job;
  const { scan, boot, entry, described, moduleFile, digests } = await renderShown(project, context, job);
  const { page } = boot;
  const { module = '', copies = {} } = entry?.page ?? {};
  const embedded = { ...page, body: mapProse(page.body, (html, index) => (scan.prose.has(index) ? '' : html)) };
  const metadata = pageMetadata(project, described, job.translations, scan.hoisted);
  const html = pageDocument(project, context, { ...boot, page: embedded }, metadata, scan.body);
  const isRoot = route.path === localeRoot(site, route.locale);
  const files: OutputFile[] = [
    { path: htmlFile(site, route.path), content: html },
    ...(route.layout === NOT_FOUND ? [] : [{ path: dataFile(site, route.path), content: JSON.stringify(page) }]),
    ...(moduleFile ? [{ path: moduleFile, content: module }] : []),
    ...Object.entries(copies).map(([extension, content]) => ({
      path: copyFile(site, route.path, isRoot, extension),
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
