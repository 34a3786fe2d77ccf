import type { Parents } from 'mdast';

/** Generated text may stand before an overlay's line, so a line is recognized by its end. */
const COMPARED_CHARACTERS = 40;

/**
 * Gives each node of a merged page the line that it has in the overlay, so that problems point where the author can
 * mend them. A node that is not from the overlay gets line 1.
 */
export function restoreLines(parent: Parents, merged: string[], overlay: string[]): void {
  for (const node of parent.children) {
    const isFromPartial = 'partial' in (node.data ?? {});
    if (node.position && !isFromPartial) {
      const { start, end } = node.position;
      const ending = merged[start.line - 1]?.trim().slice(-COMPARED_CHARACTERS) ?? '';
      const index = overlay.findIndex((line) => line.includes(ending));
      node.position = { start: { ...start, line: index < 0 ? 1 : index + 1 }, end };
    }
    if ('children' in node) restoreLines(node, merged, overlay);
  }
}
