import { toFence } from '../fences.ts';
import { code, escape } from '../markdown.ts';
import type { Catalog } from './catalog.ts';
import { learnUrl } from './learn.ts';
import { labelOf } from './names.ts';
import type { ApiMember, ApiType } from './types.ts';

const REFERENCE = /«([^«»|]*)\|([^«»]*)»/g;

/** Where a reference leads from an API page, if anywhere. */
function hrefOf(catalog: Catalog, target: string): string | undefined {
  // A constructor's uid holds a `#` of its own.
  const [, id = '', name, uid] = /^([^#]*)(?:#([^#]*))?(?:#(.*))?$/.exec(target)!;
  const page = catalog.get(id);
  if (!page) return learnUrl(uid ?? id);
  const group = page.groups.find((candidate) => candidate.name === name);
  const overload = uid ? group?.overloads.find((member) => member.uid === uid) : undefined;
  const anchor = overload ? page.anchors.get(overload) : group?.anchor;
  return `./${page.stem}.md${anchor ? `#${anchor}` : ''}`;
}

export function referenceTo(type: ApiType, member?: ApiMember): string {
  const target = member ? `${type.id}#${member.name}#${member.uid ?? ''}` : type.id;
  // A bar would end the name. Only an operator has one.
  return `«${labelOf(type, member).replaceAll('|', '∣')}|${target}»`;
}

/** The id of the type that a text such as `«List|System.List-1»<T>` names. */
export const firstId = (text: string): string => /\|([^«»]*)»/.exec(text)?.[1] ?? '';

export const plain = (text: string): string => text.replace(REFERENCE, '$1');

/** A type or a member as linked inline code. */
export function codeLink(catalog: Catalog, text: string): string {
  const href = hrefOf(catalog, firstId(text));
  return href ? `[${code(plain(text))}](${href})` : code(plain(text));
}

/** Turns the references in a doc comment into links. A label of several words is the author's own. */
export const withLinks = (catalog: Catalog, markdown: string): string =>
  markdown.replace(REFERENCE, (_, label: string, target: string) => {
    const text = /^[^<(]* /.test(label) && !label.includes('operator') ? escape(label) : code(label);
    const href = hrefOf(catalog, target);
    return href ? `[${text}](${href})` : text;
  });

/**
 * A declaration as a code block that reads well as plain Markdown too. Its `signature` lists where the types are,
 * each as `start-end` or `start-end:href`, for the remark plugin to link.
 */
export function signatureBlock(catalog: Catalog, declaration: string): string {
  const spans: string[] = [];
  let removed = 0;
  const text = declaration.replace(REFERENCE, (all, name: string, target: string, offset: number) => {
    const href = hrefOf(catalog, target);
    spans.push(`${offset - removed}-${offset - removed + name.length}${href ? `:${href}` : ''}`);
    removed += all.length - name.length;
    return name;
  });
  return toFence(`csharp signature="${spans.join(' ')}"`, text);
}
