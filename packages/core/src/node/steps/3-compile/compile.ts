import path from 'node:path';
import type { Project } from '../1-config/load-project.ts';
import { componentNames } from '../../../shared/page-data.ts';
import type { Json } from '../../../shared/types/json.ts';
import type { Page, Shown } from '../../../shared/types/page.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import type { Route, Source } from '../../../shared/types/route.ts';
import { writeCache } from '../../util/cache-file.ts';
import { contentHash, readIfPresent } from '../../util/files.ts';
import { hash } from '../../util/hash.ts';
import { describeError, toProblems } from '../../util/problems.ts';
import { decodeText, encodingProblems } from '../../util/text.ts';

export interface CompileJob {
  /** Of the source, wherever it lies. */
  key: string;
  plugin: string;
  source: Source & { text: string };
  locales: string[];
}

/** What the main thread keeps of a compiled page. */
export interface PageSummary extends Pick<Page, 'links' | 'imports' | 'scripts' | 'assets' | 'problems'> {
  /** The name of its `PageEntry` in the cache. */
  entry: string;
  /** Of the entry. Absent where a hook threw, which is not cached. */
  checksum?: string;
  components: string[];
  /** Rendering may give it other digests. */
  isConditional?: boolean;
  /** Content hashes by file. */
  dependencies: Record<string, string>;
  /** By locale, then by plugin. */
  digests: Record<string, Record<string, Json>>;
}

/** What rendering needs of a compiled page. */
export interface PageEntry {
  page: Omit<Page, 'links' | 'imports' | 'scripts' | 'assets' | 'problems' | 'sections' | 'frontMatter'>;
  /** The digests' files by locale, as text or as base 64. */
  files: Record<string, { path: string; text?: string; base64?: string }[]>;
}

export const entryFile = ({ workDir }: Project, entry: string): string => path.join(workDir, 'pages', entry);

/** A page that read other files is shared only within its folder, since it found them from there. */
export const localKey = (key: string, file: string): string => hash(key, path.dirname(file));

export const pageProblems = ({ source }: Route, { problems }: PageSummary): Problem[] =>
  problems.map((problem) => ({ ...problem, file: problem.file ?? source?.file }));

export function sourceText(source: Source, problems?: Problem[]): string | undefined {
  const bytes = source.text === undefined ? readIfPresent(source.file) : Buffer.from(source.text);
  if (bytes) problems?.push(...encodingProblems(source.file, bytes));
  return bytes && decodeText(bytes);
}

export async function compileEntry(
  { config, site, components }: Project,
  job: Omit<CompileJob, 'key'>,
  absent?: Shown,
): Promise<{ entry: PageEntry; summary: Omit<PageSummary, 'entry'> }> {
  const dependencies: Record<string, string> = {};
  const encodingWarnings: Problem[] = [];
  function readFile(file: string): Uint8Array | undefined {
    const content = readIfPresent(file);
    dependencies[file] = contentHash(content);
    if (content) encodingWarnings.push(...encodingProblems(file, content));
    return content;
  }

  const compiler = config.plugins.find(({ name }) => name === job.plugin);
  if (!compiler?.compile) throw new Error(`The plugin "${job.plugin}" gave a route a source, but has no compile hook.`);
  const names = Object.keys(components);
  const readsChildren = names.filter((name) => components[name]?.readsChildren);
  const compiled = await compiler.compile(job.source, { site, components: names, readsChildren, absent, readFile });
  const {
    links,
    imports,
    scripts,
    assets,
    problems,
    sections: _sections,
    frontMatter: _frontMatter,
    ...page
  } = compiled;
  for (const asset of assets ?? []) if (!(asset.file in dependencies)) readFile(asset.file);

  const digests: PageSummary['digests'] = {};
  const files: PageEntry['files'] = {};
  for (const locale of job.locales) {
    digests[locale] = {};
    files[locale] = [];
    for (const plugin of config.plugins) {
      const digest = await plugin.digest?.(compiled, { site, locale });
      if (!digest) continue;
      digests[locale][plugin.name] = digest.data;
      for (const { path: file, content } of digest.files ?? []) {
        const stored =
          typeof content === 'string' ? { text: content } : { base64: Buffer.from(content).toString('base64') };
        files[locale].push({ path: file, ...stored });
      }
    }
  }
  const isAsset = ({ file }: Problem) => assets?.some((asset) => asset.file === file);
  const allProblems = [...problems, ...encodingWarnings.filter((warning) => !isAsset(warning))];
  const used = [...componentNames(page.body)];
  return {
    entry: { page, files },
    summary: {
      links,
      imports,
      scripts,
      isConditional: page.conditional && true,
      assets,
      problems: allProblems,
      components: used,
      dependencies,
      digests,
    },
  };
}

export async function compileToCache(project: Project, job: CompileJob): Promise<PageSummary> {
  let compiled;
  try {
    compiled = await compileEntry(project, job);
  } catch (error) {
    const problems = toProblems(new Error(`This page could not be compiled: ${describeError(error)}`));
    return { entry: job.key, links: [], imports: [], problems, components: [], dependencies: {}, digests: {} };
  }
  const entry = Object.keys(compiled.summary.dependencies).length > 0 ? localKey(job.key, job.source.file) : job.key;
  const checksum = writeCache(entryFile(project, entry), compiled.entry);
  // Strings cut from the source would keep all of it in memory; a copy does not.
  return JSON.parse(JSON.stringify({ ...compiled.summary, entry, checksum })) as PageSummary;
}
