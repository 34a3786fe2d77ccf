import type { Node } from 'mdast';
import type { Edit, SourceFile } from './context.ts';

/** With `part`, only the last occurrence of that text within the node is replaced. */
export function replaceInCopy(source: SourceFile, node: Node, replacement: Edit['replacement'], part?: string): void {
  const { text, edits } = source;
  const start = node.position?.start.offset;
  const end = node.position?.end.offset;
  if (start === undefined || end === undefined) return;
  if (part === undefined) {
    edits.push({ start, end, replacement });
    return;
  }
  const index = text.slice(start, end).lastIndexOf(part);
  if (index >= 0) edits.push({ start: start + index, end: start + index + part.length, replacement });
}

/** Gives the indent and the quote marks with which further lines stay in the block at an offset. */
function indentAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  return text.slice(lineStart, offset).replace(/[^>]/g, ' ');
}

function edited({ text, edits }: SourceFile): string {
  // Of two edits of one node, the later wins. Of two nested edits, the outer wins.
  const ordered = edits.toReversed().sort((a, b) => a.start - b.start || b.end - a.end);
  let result = '';
  let from = 0;
  for (const { start, end, replacement } of ordered) {
    if (start < from) continue;
    const inserted = typeof replacement === 'string' ? replacement : edited(replacement).trim();
    const indent = inserted.includes('\n') ? indentAt(text, start) : '';
    result += text.slice(from, start) + inserted.replaceAll('\n', `\n${indent}`);
    from = end;
  }
  return result + text.slice(from);
}

/** Writes plain text as one line of Markdown. */
export const escapeMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\<*_`[]/g, '\\$&');

/** Gives the source as it reads without the site: imports are gone, includes are in place, and links are resolved. */
export function markdownCopy(source: SourceFile, title?: string): string {
  const heading = title ? `# ${escapeMarkdown(title)}\n\n` : '';
  return `${heading}${edited(source).trim()}\n`;
}
