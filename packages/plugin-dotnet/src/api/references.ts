import { toFence } from '../fences.ts';
import { code, escape } from '../markdown.ts';
import type { Catalog } from './catalog.ts';

const REFERENCE = /«([^«»|]*)\|([^«»]*)»/g;
const ON_MICROSOFT_LEARN = /^(System|Microsoft\.(AspNetCore|CodeAnalysis|EntityFrameworkCore|Extensions))\./;

/** Where a reference leads from an API page, if anywhere. */
function hrefOf(catalog: Catalog, target: string): string | undefined {
  const [id = '', member] = target.split('#');
  const page = catalog.get(id);
  if (!page)
    return ON_MICROSOFT_LEARN.test(id) ? `https://learn.microsoft.com/dotnet/api/${id.toLowerCase()}` : undefined;
  const group = page.groups.find(({ name }) => name === member);
  return `./${page.stem}.md${group ? `#${group.anchor}` : ''}`;
}

/** The id of the type that a text such as `«List|System.List-1»<T>` names. */
export const firstId = (text: string): string => /\|([^«»]*)»/.exec(text)?.[1] ?? '';

export const plain = (text: string): string => text.replace(REFERENCE, '$1');

/** A type as linked inline code. */
export function typeLink(catalog: Catalog, text: string): string {
  const href = hrefOf(catalog, firstId(text));
  return href ? `[${code(plain(text))}](${href})` : code(plain(text));
}

/** Turns the references in a doc comment into links. A label of several words is the author's own. */
export const withLinks = (catalog: Catalog, markdown: string): string =>
  markdown.replace(REFERENCE, (_, label: string, target: string) => {
    const text = /^[^<]* /.test(label) && !label.includes('operator') ? escape(label) : code(label);
    const href = hrefOf(catalog, target);
    return href ? `[${text}](${href})` : text;
  });

/**
 * Declarations as a code block that reads well as plain Markdown too. Its `signature` lists where the types are,
 * each as `start-end` or `start-end:href`, for the remark plugin to link.
 */
export function signatureBlock(catalog: Catalog, declarations: string[]): string {
  const source = declarations.join(declarations.some((text) => text.includes('\n')) ? '\n\n' : '\n');
  const spans: string[] = [];
  let removed = 0;
  const text = source.replace(REFERENCE, (all, name: string, target: string, offset: number) => {
    const href = hrefOf(catalog, target);
    spans.push(`${offset - removed}-${offset - removed + name.length}${href ? `:${href}` : ''}`);
    removed += all.length - name.length;
    return name;
  });
  return toFence(`csharp signature="${spans.join(' ')}"`, text);
}
