import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';

export type Parent = ReactElement<{ children?: ReactNode }>;

/** One item of a file tree's list. */
export interface FileEntry {
  kind: 'file' | 'folder' | 'ellipsis';
  name: ReactNode[];
  comment: ReactNode[];
  /** The lists of what a folder holds. */
  lists: Parent[];
}

export const isTag = (node: ReactNode, tag: string): node is Parent => isValidElement(node) && node.type === tag;

function textOf(node: ReactNode): string {
  if (isValidElement<Parent['props']>(node)) return textOf(node.props.children);
  return Array.isArray(node) ? node.map(textOf).join('') : String(node ?? '');
}

/** The name ends at the first space that is not within an element, so one in `code` may hold spaces. */
function splitAtFirstSpace(nodes: ReactNode[]): { name: ReactNode[]; comment: ReactNode[] } {
  const name: ReactNode[] = [];
  for (const [index, node] of nodes.entries()) {
    const part = typeof node === 'string' && name.length === 0 ? node.trimStart() : node;
    if (typeof part === 'string' && /\s/.test(part)) {
      const space = part.search(/\s/);
      const comment = [part.slice(space), ...nodes.slice(index + 1)];
      const isBlank = comment.every((one) => typeof one === 'string' && !one.trim());
      return { name: [...name, part.slice(0, space)], comment: isBlank ? [] : comment };
    }
    if (part !== '') name.push(part);
  }
  return { name, comment: [] };
}

/** Reads the content of an `li`. */
export function readEntry(content: ReactNode): FileEntry {
  const nodes = Children.toArray(content);
  const lists = nodes.filter((node) => isTag(node, 'ul'));
  // Markdown makes paragraphs of the items of a list with blank lines.
  const line = nodes
    .filter((node) => !isTag(node, 'ul'))
    .flatMap((node) => (isTag(node, 'p') ? Children.toArray(node.props.children) : [node]));
  const { name, comment } = splitAtFirstSpace(line);
  const text = textOf(name);
  if (lists.length > 0 || text.endsWith('/')) return { kind: 'folder', name, comment, lists };
  return { kind: text === '...' || text === '…' ? 'ellipsis' : 'file', name, comment, lists };
}
