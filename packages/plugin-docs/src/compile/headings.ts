import Slugger from 'github-slugger';
import type { Heading, Nodes, Parent, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Compilation } from './compilation.ts';
import { collect } from '../syntax/walk.ts';

const EXPLICIT_ID = /\s*\{#([^{}]+)\}\s*$/;

/** Takes the text from the last `{#` on off a heading, through any emphasis that lies across it. */
function cutId(parent: Parent): boolean {
  for (let last = parent.children.at(-1); last; last = parent.children.at(-1)) {
    if (last.type === 'text' && last.value.includes('{#')) {
      last.value = last.value.slice(0, last.value.lastIndexOf('{#')).trimEnd();
      return true;
    }
    if ('children' in last && cutId(last)) return true;
    parent.children.pop();
  }
  return false;
}

const lastLeaf = (node: Nodes): Nodes =>
  'children' in node && node.children.length > 0 ? lastLeaf(node.children.at(-1)!) : node;

/** Takes `{#id}`, or the same in a comment, off the end of a heading. */
function takeExplicitId(page: Compilation, heading: Heading): string | undefined {
  const last = lastLeaf(heading);
  const inComment = last.type === 'mdxTextExpression' && /^\s*\/\*\s*#(\S+)\s*\*\/\s*$/.exec(last.value)?.[1];
  if (inComment && last === heading.children.at(-1)) {
    heading.children.pop();
    const text = heading.children.at(-1);
    if (text?.type === 'text') text.value = text.value.trimEnd();
    return inComment;
  }
  const parsed = last.type === 'text' && last.value.endsWith('}') && EXPLICIT_ID.exec(toString(heading))?.[1];
  const isWhole = parsed && last.value.includes('{#');
  // In `{#__init__}`, the parser has taken the underscores for emphasis.
  const { start, end } = heading.position ?? {};
  const source = parsed && !isWhole ? page.scopeOf(heading).text.slice(start?.offset, end?.offset ?? 0) : '';
  const id = isWhole ? parsed : /\{#([^{}`]+)\}[\s#=-]*$/.exec(source)?.[1]?.replaceAll('\\', '');
  return id && cutId(heading) ? id.trim() : (heading.data?.hProperties?.id as string | undefined);
}

export const headingsOf = (tree: Root): Heading[] => collect(tree, (node): node is Heading => node.type === 'heading');

const wordsOf = (heading: Heading): string => toString(heading, { includeHtml: false }).normalize();

/**
 * Docusaurus numbers the headings of the page and of each partial apart. The first heading with such an id reserves it,
 * so that an anchor leads where it did there.
 */
function idsByFile(headings: Heading[], explicit: (string | undefined)[], all: Slugger): (string | undefined)[] {
  const sluggers: Slugger[] = [];
  return headings.map((heading, index) => {
    const id = explicit[index] ? '' : (sluggers[heading.data?.scope ?? 0] ??= new Slugger()).slug(wordsOf(heading));
    if (!id || id in all.occurrences) return undefined;
    all.occurrences[id] = 0;
    return id;
  });
}

/** Gives every heading an id that is unique in the page. It keeps the ids of an earlier run. */
export function assignIds(page: Compilation, tree: Root): void {
  const headings = headingsOf(tree);
  const explicit = headings.map((heading) => takeExplicitId(page, heading));
  const slugger = new Slugger();
  // An id that the author chose wins over one that a heading would get by chance.
  for (const id of explicit) if (id) slugger.occurrences[id] = 0;

  const natural = page.scopes.length > 1 ? idsByFile(headings, explicit, slugger) : [];

  const used = new Set<string>();
  headings.forEach((heading, index) => {
    let id = explicit[index] ?? natural[index];
    if (id && used.has(id)) {
      const other = slugger.slug(id, true);
      page.warn(
        page.placeOf(heading),
        `Two headings have the id "${id}", so this one gets "${other}".`,
        'Give it an id of its own.',
      );
      id = other;
    }
    id ??= slugger.slug(wordsOf(heading)) || slugger.slug('section');
    used.add(id);
    heading.data = { ...heading.data, hProperties: { ...heading.data?.hProperties, id } };
  });
}
