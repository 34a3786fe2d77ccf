import path from 'node:path';
import { nearest } from '@mapdocs/core';
import { isNamedIndex, labelOf, type DocFile } from '../docs/doc.ts';
import { isPublished, type Category, type Edition } from '../docs/edition.ts';
import { splitNumberPrefix } from '../docs/slug.ts';
import { lineOf } from '../source/files.ts';
import { inOrder, nestPages, type Placed } from './nest.ts';
import type { ItemConfig } from './schema.ts';

function listFolder(edition: Edition, prefix: string, docs: DocFile[]): Placed[] {
  const pages: DocFile[] = [];
  const folders = new Map<string, DocFile[]>();
  for (const doc of docs) {
    const [name = '', deeper] = doc.path.slice(prefix.length).split('/');
    if (deeper === undefined) pages.push(doc);
    else (folders.get(name) ?? folders.set(name, []).get(name)!).push(doc);
  }
  const placed = nestPages(pages, edition.problems);
  return [...placed, ...[...folders].map(([name, inner]) => folderCategory(edition, prefix + name, inner))];
}

function folderCategory(edition: Edition, folder: string, docs: DocFile[]): Placed {
  const name = path.posix.basename(folder);
  const { position, link, label, ...own }: Partial<Category> = edition.categories.get(folder) ?? {};
  const isChild = (doc: DocFile) => path.posix.dirname(doc.path) === folder;
  const indexes = link === undefined ? docs.filter((doc) => doc.isIndex && isChild(doc)) : [];
  const linked =
    link?.type === 'doc'
      ? (edition.docs.find((doc) => doc.name === link.id && isChild(doc)) ?? edition.byId.get(link.id))
      : (indexes.find(isNamedIndex) ?? indexes[0]);
  const page = linked && isPublished(edition, linked) ? linked : undefined;
  const prefixed = edition.options.numberPrefixParser ? splitNumberPrefix(name) : { name };
  const others = docs.filter((doc) => doc !== page);
  const item: ItemConfig = {
    type: 'category',
    className: page?.frontMatter.sidebar_class_name,
    key: page?.frontMatter.sidebar_key,
    customProps: page?.frontMatter.sidebar_custom_props,
    ...own,
    label: label ?? (page ? labelOf(page) : prefixed.name),
    link: linked ? { type: 'doc', id: linked.id } : link,
    items: inOrder(listFolder(edition, `${folder}/`, others)),
  };
  return { item, name, position: position ?? page?.position ?? prefixed.position };
}

/** The items for the pages and folders in `dirName`. */
export function generateItems(edition: Edition, dirName: string): ItemConfig[] {
  const prefix = path.posix.join(dirName.normalize(), '/').replace(/^\.?\//, '');
  const docs = edition.docs.filter((doc) => doc.path.startsWith(prefix));
  if (docs.length === 0 && prefix) {
    const { file } = edition.sidebars;
    const match = nearest(dirName, new Set(edition.docs.map((doc) => path.posix.dirname(doc.path))));
    const remedy = match ? `Did you mean "${match}"?` : 'Name a folder from the root of the docs.';
    const message = `No sidebar items come from "${dirName}": no such folder holds a page.`;
    edition.problems.push({ severity: 'warning', file, line: lineOf(file, dirName), message, remedy });
  }
  const published = docs.filter((doc) => isPublished(edition, doc));
  return inOrder(listFolder(edition, prefix, published));
}
