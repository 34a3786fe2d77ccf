import path from 'node:path';
import { relativeTo } from '../source/files.ts';
import { CURRENT } from '../versions/versions.ts';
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
  const isTranslation = file !== doc.original.file;
  // A translation lies in a folder that is named after its version.
  const toVersions = '../'.repeat(doc.path.split('/').length + 1);
  const currentFolder = isTranslation ? path.join(real, toVersions, CURRENT) : path.resolve(site.dir, options.path);
  const target = editCurrentVersion && !virtual ? path.join(currentFolder, doc.path) : real;
  const url = `${editUrl.replace(/\/$/, '')}/${relativeTo(site.dir, target).split('/').map(encodeURIComponent).join('/')}`;
  // A docs folder beside the site leaves a ".." to resolve.
  return URL.canParse(url) ? new URL(url).href : url;
}
