import Slugger from 'github-slugger';
import type { Heading, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Compilation } from './compilation.ts';
import { collect } from '../syntax/walk.ts';

const EXPLICIT_ID = /\s*\{#([^{}]+)\}\s*$/;

/** Takes `{#id}`, or the same in a comment, off the end of a heading. */
function takeExplicitId(heading: Heading): string | undefined {
  const { children } = heading;
  const last = children.at(-1);
  const inComment = last?.type === 'mdxTextExpression' && /^\s*\/\*\s*#(\S+)\s*\*\/\s*$/.exec(last.value)?.[1];
  if (inComment) children.pop();
  const text = children.at(-1);
  const id = inComment || (text?.type === 'text' && EXPLICIT_ID.exec(text.value)?.[1]);
  if (id && text?.type === 'text') text.value = text.value.replace(EXPLICIT_ID, '').trimEnd();
  return id ? id.trim() : (heading.data?.hProperties?.id as string | undefined);
}

export const headingsOf = (tree: Root): Heading[] => collect(tree, (node): node is Heading => node.type === 'heading');

/** Gives every heading an id that is unique in the page. It keeps the ids of an earlier run. */
export function assignIds(page: Compilation, tree: Root): void {
  const headings = headingsOf(tree);
  const explicit = headings.map(takeExplicitId);
  const slugger = new Slugger();
  // An id that the author chose wins over one that a heading would get by chance.
  for (const id of explicit) if (id) slugger.occurrences[id] = 0;

  const used = new Set<string>();
  headings.forEach((heading, index) => {
    let id = explicit[index];
    if (id && used.has(id)) {
      const other = slugger.slug(id, true);
      page.warn(
        page.placeOf(heading),
        `Two headings have the id "${id}", so this one gets "${other}".`,
        'Give it an id of its own.',
      );
      id = other;
    }
    id ??= slugger.slug(toString(heading, { includeHtml: false }).normalize()) || slugger.slug('section');
    used.add(id);
    heading.data = { ...heading.data, hProperties: { ...heading.data?.hProperties, id } };
  });
}
