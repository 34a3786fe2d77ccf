import path from 'node:path';
import { componentNames } from '../../../shared/page-data.ts';
import type { Json } from '../../../shared/types/json.ts';
import type { Page, Shown } from '../../../shared/types/page.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { OutputFile, Route, Source } from '../../../shared/types/route.ts';
import { writeCache } from '../../util/cache-file.ts';
import { contentHash, readIfPresent } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { describeError, toProblems } from '../../util/problems.ts';
import { decodeText, encodingProblems } from '../../util/text.ts';
import type { Project } from '../1-config/load-project.ts';

export interface CompileJob {
  /** A hash of all that the page is compiled from, apart from the files that it reads. */
  key: string;
  plugin: string;
  source: Source & { text: string };
  locales: string[];
}

/** What the main thread keeps of a compiled page. */
export interface PageSummary extends Pick<Page, 'links' | 'imports' | 'scripts' | 'assets' | 'problems'> {
  /** The name of its `PageEntry` in the cache. */
  entry: string;
  /** The entry's checksum. It is absent if a hook threw, since nothing is cached then. */
  checksum?: string;
  /** The registered components that the page uses. */
  components: string[];
  /** Whether the page has `conditional` content, so that rendering may give it other digests. */
  isConditional?: boolean;
  /** The content hash of each file that was read for the page. */
  dependencies: Record<string, string>;
  /** The data of the digests, by locale and then by plugin. */
  digests: Record<string, Record<string, Json>>;
}

/** An output file in a form that JSON can hold. */
type StoredFile = { path: string; text?: string; base64?: string };

/** What rendering needs of a compiled page. It is stored in the cache, and read when the page is rendered. */
export interface PageEntry {
  page: Omit<Page, 'links' | 'imports' | 'scripts' | 'assets' | 'problems' | 'sections' | 'frontMatter'>;
  /** The files of the digests, by locale. */
  files: Record<string, StoredFile[]>;
}

export const entryFile = ({ workDir }: Project, entry: string): string => path.join(workDir, 'pages', entry);

/** A page that read other files is shared only within its folder, since it found them from there. */
export const folderKey = (key: string, file: string): string => hash(key, path.dirname(file));

export const pageProblems = ({ source }: Route, { problems }: PageSummary): Problem[] =>
  problems.map((problem) => ({ ...problem, file: problem.file ?? source?.file }));

/** The text of a source, or undefined if its file is gone. Warnings about its encoding are added to `problems`. */
export function sourceText(source: Source, problems?: Problem[]): string | undefined {
  const bytes = source.text === undefined ? readIfPresent(source.file) : Buffer.from(source.text);
  if (!bytes) return undefined;
  problems?.push(...encodingProblems(source.file, bytes));
  return decodeText(bytes);
}

function toStoredFile({ path, content }: OutputFile): StoredFile {
  return typeof content === 'string'
    ? { path, text: content }
    : { path, base64: Buffer.from(content).toString('base64') };
}

async function runDigestHooks(
  { config, site }: Project,
  page: Page,
  locales: string[],
): Promise<Pick<PageSummary, 'digests'> & Pick<PageEntry, 'files'>> {
  const digests: PageSummary['digests'] = {};
  const files: PageEntry['files'] = {};
  for (const locale of locales) {
    digests[locale] = {};
    files[locale] = [];
    for (const plugin of config.plugins) {
      const digest = await plugin.digest?.(page, { site, locale });
      if (!digest) continue;
      digests[locale][plugin.name] = digest.data;
      files[locale].push(...(digest.files ?? []).map(toStoredFile));
    }
  }
  return { digests, files };
}

/** Runs the `compile` and `digest` hooks, and splits the result into what is stored and what stays in memory. */
export async function compileEntry(
  project: Project,
  job: Omit<CompileJob, 'key'>,
  absent?: Shown,
): Promise<{ entry: PageEntry; summary: Omit<PageSummary, 'entry'> }> {
  const { config, site } = project;
  const compiler = config.plugins.find(({ name }) => name === job.plugin);
  if (!compiler?.compile) throw new Error(`The plugin "${job.plugin}" gave a route a source, but has no compile hook.`);

  const dependencies: Record<string, string> = {};
  const encodingWarnings: Problem[] = [];
  function readFile(file: string): Uint8Array | undefined {
    const content = readIfPresent(file);
    dependencies[file] = contentHash(content);
    if (content) encodingWarnings.push(...encodingProblems(file, content));
    return content;
  }

  const components = Object.keys(project.components);
  const readsChildren = components.filter((name) => project.components[name]?.readsChildren);
  const compiled = await compiler.compile(job.source, { site, components, readsChildren, absent, readFile });
  // The sections and the front matter are only for the digests.
  const { sections: _sections, frontMatter: _frontMatter, ...kept } = compiled;
  const { links, imports, scripts, assets, problems, ...page } = kept;

  const assetFiles = new Set(assets?.map(({ file }) => file));
  for (const file of assetFiles) dependencies[file] ??= contentHash(readIfPresent(file));
  // An asset is copied byte for byte, so its encoding does not matter.
  const warnings = encodingWarnings.filter(({ file = '' }) => !assetFiles.has(file));

  const { digests, files } = await runDigestHooks(project, compiled, job.locales);
  const summary = {
    links,
    imports,
    scripts,
    assets,
    isConditional: Boolean(page.conditional),
    problems: [...problems, ...warnings],
    components: [...componentNames(page.body)],
    dependencies,
    digests,
  };
  return { entry: { page, files }, summary };
}

export async function compileToCache(project: Project, job: CompileJob): Promise<PageSummary> {
  let compiled;
  try {
    compiled = await compileEntry(project, job);
  } catch (error) {
    const problems = toProblems(new Error(`This page could not be compiled: ${describeError(error)}`));
    return { entry: job.key, links: [], imports: [], problems, components: [], dependencies: {}, digests: {} };
  }
  const readsFiles = Object.keys(compiled.summary.dependencies).length > 0;
  const entry = readsFiles ? folderKey(job.key, job.source.file) : job.key;
  const checksum = writeCache(entryFile(project, entry), compiled.entry);
  // Strings cut from the source would keep all of it in memory; a copy does not.
  return JSON.parse(JSON.stringify({ ...compiled.summary, entry, checksum })) as PageSummary;
}
