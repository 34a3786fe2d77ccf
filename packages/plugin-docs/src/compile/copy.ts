import type { Node } from 'mdast';
import type { Edit, SourceFile } from './context.ts';

/** With `part`, only the last occurrence of that text within the node is replaced. */
export function replaceInCopy(source: SourceFile, node: Node, replacement: Edit['replacement'], part?: string): void {
  const { text, edits } = source;
  const [start, end] = [node.position?.start.offset, node.position?.end.offset];
  if (start === undefined || end === undefined) return;
  const index = part === undefined ? 0 : text.slice(start, end).lastIndexOf(part);
  if (index >= 0)
    edits.push({ start: start + index, end: part === undefined ? end : start + index + part.length, replacement });
}

function edited({ text, edits }: SourceFile): string {
  let result = '';
  let from = 0;
  // Of two edits of one node, the later wins.
  for (const { start, end, replacement } of edits.toReversed().sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < from) continue;
    const inserted = typeof replacement === 'string' ? replacement : edited(replacement).trim();
    const indent = inserted.includes('\n')
      ? text.slice(text.lastIndexOf('\n', start - 1) + 1, start).replace(/[^>]/g, ' ')
      : '';
    result += text.slice(from, start) + inserted.replaceAll('\n', `\n${indent}`);
    from = end;
  }
  return result + text.slice(from);
}

/** Plain text as one line of Markdown. */
export const escapeMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\<*_`[]/g, '\\$&');

/** The page's source as it reads without the site: no imports, partials and included code in place, finished links. */
export function markdownCopy(source: SourceFile, title?: string): string {
  const escapedTitle = title && escapeMarkdown(title);
  return `${escapedTitle ? `# ${escapedTitle}\n\n` : ''}${edited(source).trim()}\n`;
}
