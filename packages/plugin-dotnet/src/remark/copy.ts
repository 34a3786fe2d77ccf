import type { CodeData } from '@mapdocs/plugin-docs';
import type { Code, RootContent, Table } from 'mdast';
import { toFence } from '../fences.ts';
import { blocks, bullets, escape, table } from '../markdown.ts';

function textOf(node: RootContent): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return 'value' in node ? node.value : '';
}

function codeCopy({ lang, meta, value, data }: Code): string {
  const notes = (data as CodeData | undefined)?.notes ?? [];
  const lines = notes.map(({ severity, code, text }) => `${severity} ${code}: ${escape(text)}`);
  return blocks(toFence(`${lang} ${meta ?? ''}`.trim(), value), bullets(lines));
}

function tableCopy({ children }: Table): string {
  const [head = [], ...rows] = children.map((row) => row.children.map((cell) => escape(textOf(cell))));
  return table(head, rows);
}

/** The code blocks and tables among this plugin's nodes, one after the other, for a page's Markdown copy. */
export function markdownCopy(nodes: RootContent[]): string {
  return blocks(
    ...nodes.map((node) => {
      if (node.type === 'code') return codeCopy(node);
      if (node.type === 'table') return tableCopy(node);
      return 'children' in node && markdownCopy(node.children);
    }),
  );
}
