import path from 'node:path';
import type { Problem } from '@mapdocs/core';
import { labelOf, placeOfKey, type DocFile } from '../docs/doc.ts';
import type { ItemConfig } from './schema.ts';

export type Placed = { item: ItemConfig; name: string; position?: number };

/** Items with a position come first. Names compare by code unit, as in Docusaurus. */
export const inOrder = (placed: Placed[]): ItemConfig[] =>
  placed
    .sort((a, b) => (a.position ?? Infinity) - (b.position ?? Infinity) || (a.name < b.name ? -1 : 1))
    .map(({ item }) => item);

const stemOf = (doc: DocFile): string => path.posix.parse(doc.path).name;

/** Pages with the same `sidebar_section` stand under that label, at the place of the first of them. */
function inSections(pages: DocFile[], place: (doc: DocFile) => Placed): Placed[] {
  const placed: Placed[] = [];
  const sections = new Map<string, Placed[]>();
  for (const doc of pages) {
    const label = doc.frontMatter.sidebar_section;
    if (label === undefined) placed.push(place(doc));
    else if (sections.has(label)) sections.get(label)!.push(place(doc));
    else sections.set(label, [place(doc)]);
  }
  for (const [label, members] of sections) {
    const item: ItemConfig = { type: 'category', label, collapsible: false, items: inOrder(members) };
    const position = Math.min(...members.map((member) => member.position ?? Infinity));
    placed.push({ item, name: label, position });
  }
  return placed;
}

/** The items for the pages of one folder. A page with a `sidebar_parent` stands below that page. */
export function nestPages(all: DocFile[], problems: Problem[]): Placed[] {
  const pages = all.filter((doc) => !doc.frontMatter.sidebar_exclude);
  const parents = pages.filter((doc) => doc.frontMatter.sidebar_parent === undefined);
  const children = new Map(parents.map((doc): [string, DocFile[]] => [stemOf(doc), []]));
  const orphans: DocFile[] = [];
  for (const doc of pages) {
    const parent = doc.frontMatter.sidebar_parent;
    if (parent !== undefined) (children.get(parent) ?? orphans).push(doc);
  }
  for (const { source, frontMatter } of orphans) {
    problems.push({
      severity: 'warning',
      ...placeOfKey(source, 'sidebar_parent'),
      message: `The sidebar_parent "${frontMatter.sidebar_parent}" is no page at the top of this folder.`,
      remedy: 'Give the file name, without its extension, of a page that has no sidebar_parent itself.',
    });
  }

  function place(doc: DocFile): Placed {
    const { id, position, frontMatter } = doc;
    const name = path.posix.basename(doc.path);
    const below = frontMatter.sidebar_parent === undefined ? children.get(stemOf(doc))! : [];
    if (below.length === 0) return { item: { type: 'doc', id, doc }, name, position };
    const items = inOrder(inSections(below, place));
    const { sidebar_class_name: className, sidebar_collapsed: collapsed } = frontMatter;
    const item: ItemConfig = {
      type: 'category',
      label: labelOf(doc),
      className,
      collapsed,
      link: { type: 'doc', id },
      items,
    };
    return { item, name, position };
  }
  return inSections([...parents, ...orphans], place);
}
