import type { Nodes, Root } from 'mdast';

export interface Hollowed {
  /** The text without parts that the parser would only hand back unchanged. */
  text: string;
  /** Puts them back, and corrects every position. False if one was not what it looked like. */
  refill(tree: Root): boolean;
}

interface Gap {
  /** Offsets in the hollow text: of the fence, and of the place where its content was. */
  fence: number;
  at: number;
  code: string;
  /** What was removed here and before. */
  characters: number;
  lines: number;
}

const FENCE = /(?<=^|\n)(`{3,})[^`\n]*\n(?:(?:|([^]*?)\n)[ \t]*\1`*[ \t]*(?=\n|$)|[^]*)/g;

function shift(node: Nodes, gaps: Gap[]): void {
  for (const point of node.position ? [node.position.start, node.position.end] : []) {
    let [low, high] = [0, gaps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (gaps[middle]!.at < point.offset!) low = middle + 1;
      else high = middle;
    }
    point.offset! += gaps[low - 1]?.characters ?? 0;
    point.line += gaps[low - 1]?.lines ?? 0;
  }
  if ('children' in node) for (const child of node.children) shift(child, gaps);
}

/** Takes out the content of unindented fences, on which the parser would spend a third of its time. */
export function hollowCode(source: string): Hollowed {
  const gaps: Gap[] = [];
  let [characters, lines] = [0, 0];
  const text = source.replace(FENCE, (all, _marks, code: string | undefined, offset: number) => {
    if (!code) return all;
    const opening = all.indexOf('\n') + 1;
    const fence = offset - characters;
    characters += code.length + 1;
    lines += code.split('\n').length;
    gaps.push({ fence, at: fence + opening, code, characters, lines });
    return all.slice(0, opening) + all.slice(opening + code.length + 1);
  });

  function refill(tree: Root): boolean {
    const blocks = new Map(tree.children.map((node) => [node.position?.start.offset, node]));
    for (const { fence, code } of gaps) {
      const node = blocks.get(fence);
      if (node?.type !== 'code') return false;
      node.value = code;
    }
    if (gaps.length > 0) shift(tree, gaps);
    return true;
  }
  return { text, refill };
}
