import type { Project } from '../1-config/load-project.ts';
import type { RenderJob } from '../5-render/render-job.ts';
import { fillLinks } from '../../../shared/link-token.ts';
import type { Shown } from '../../../shared/types/page.ts';
import type { OutputFile } from '../../../shared/types/route.ts';
import { readCacheText } from '../../util/cache-file.ts';
import { compileEntry, entryFile, sourceText, type PageEntry } from './compile.ts';

export const digestFiles = (entry: PageEntry | undefined, locale: string): OutputFile[] =>
  (entry?.files[locale] ?? []).map(({ path, text, base64 = '' }) => ({
    path,
    content: text ?? Buffer.from(base64, 'base64'),
  }));

export async function compileAgain(project: Project, { route }: Pick<RenderJob, 'route'>, absent?: Shown) {
  const { source = { file: '' }, plugin = '', locale } = route;
  const job = { plugin, source: { ...source, text: sourceText(source) ?? '' }, locales: [locale] };
  return compileEntry(project, job, absent);
}

export const withLinks = (entry: string, hrefs: string[]) => JSON.parse(fillLinks(entry, hrefs)) as PageEntry;

/** Compiles the page again if its entry in the cache is damaged. */
export async function readEntry(
  project: Project,
  job: Pick<RenderJob, 'route' | 'cached' | 'hrefs'>,
): Promise<PageEntry | undefined> {
  if (!job.cached) return undefined;
  const text = readCacheText(entryFile(project, job.cached.entry), job.cached.checksum);
  return withLinks(text ?? JSON.stringify((await compileAgain(project, job)).entry), job.hrefs);
}
