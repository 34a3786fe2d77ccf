// How the authoring components read in the Markdown copy of a page: as the lists, links and words that they show.
import { toString } from 'mdast-util-to-string';
import { isJsx, type JsxElement } from '../syntax/nodes.ts';
import type { SourceFile } from './context.ts';
import { escapeMarkdown, replaceInCopy } from './copy.ts';

/** Takes the opening and the closing tag of a block out of the copy, and keeps the indentation of what it holds. */
export function dropTagsInCopy(node: JsxElement, source: SourceFile): void {
  const outer = node.position;
  const first = node.children[0]?.position?.start;
  const last = node.children.at(-1)?.position?.end;
  if (!outer || !first || !last || first.line === outer.start.line) return;
  const indentation = Math.max(first.column - outer.start.column, 0);
  source.edits.push(
    { start: outer.start.offset!, end: first.offset! - indentation, replacement: '' },
    { start: last.offset!, end: outer.end.offset!, replacement: '' },
  );
}

/** A badge becomes its label in parentheses. */
export function copyBadge(badge: JsxElement, text: unknown, source: SourceFile): void {
  const label = toString(badge) || text;
  if (typeof label === 'string') replaceInCopy(source, badge, `(${escapeMarkdown(label)})`);
}

/** A link card as an item of a list. */
export function cardAsMarkdown(title: string, href: string, description: unknown): string {
  const link = `- [${escapeMarkdown(title).replaceAll(']', '\\]')}](${href})`;
  return typeof description === 'string' ? `${link}: ${escapeMarkdown(description)}` : link;
}

/** A grid becomes one list, unless it holds anything but the cards that `items` has the Markdown of. */
export function copyGrid(grid: JsxElement, items: Map<JsxElement, string>, source: SourceFile): void {
  const lines = grid.children.map((child) => (isJsx(child) ? items.get(child) : undefined));
  if (lines.every(Boolean)) replaceInCopy(source, grid, lines.join('\n'));
}
