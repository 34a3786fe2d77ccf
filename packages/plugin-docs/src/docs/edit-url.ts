import path from 'node:path';
import { relativeTo } from '../source/files.ts';
import type { DocFile } from './doc.ts';
import type { Edition } from './edition.ts';

export function editUrlOf({ site, options, version, locale, href }: Edition, doc: DocFile): string | undefined {
  const { editUrl, editLocalizedFiles, editCurrentVersion } = options;
  if (doc.frontMatter.custom_edit_url !== undefined) return doc.frontMatter.custom_edit_url ?? undefined;
  const { file, virtual } = editLocalizedFiles ? doc.source : doc.original;
  const real = virtual ? virtual.origin : file;
  if (!editUrl || !real) return undefined;

  if (typeof editUrl === 'function') {
    const versionDocsDirPath = relativeTo(site.dir, version.folder);
    const docPath = virtual ? relativeTo(version.folder, real) : doc.path;
    return editUrl({ version: version.name, versionDocsDirPath, docPath, permalink: href(doc.slug), locale });
  }
  const inCurrent = editCurrentVersion && real === doc.original.file;
  const target = inCurrent ? path.resolve(site.dir, options.path, doc.path) : real;
  const url = `${editUrl.replace(/\/$/, '')}/${relativeTo(site.dir, target).split('/').map(encodeURIComponent).join('/')}`;
  // A docs folder beside the site leaves a ".." to resolve.
  return URL.canParse(url) ? new URL(url).href : url;
}
