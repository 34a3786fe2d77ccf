import type { Nodes } from 'mdast';
import type { Hollowed } from './hollow-code.ts';

/** Plain words between two others on a line. Whatever surrounds them reads the same if they are one word. */
const RUN = /(?<=[a-z][,.]? )(?:[A-Za-z]+[,.]? ){3,}(?=[A-Za-z])/g;
const STAND_IN = 'Qzq ';

interface Gap {
  /** Where the stand-in starts in the hollow text. */
  at: number;
  words: string;
  /** What was removed here and before. */
  characters: number;
}

/** The parser takes every character through several state machines, though most of a paragraph holds no syntax. */
export function hollowProse(source: string): Hollowed {
  const gaps: Gap[] = [];
  let characters = 0;
  // The words of a label must match those of its definition.
  const isSafe = !source.includes(STAND_IN.trim()) && !source.includes(']:');
  const text = !isSafe
    ? source
    : source.replace(RUN, (words, offset: number) => {
        gaps.push({ at: offset - characters, words, characters: (characters += words.length - STAND_IN.length) });
        return STAND_IN;
      });

  function removedBefore(offset: number): number {
    let [low, high] = [0, gaps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (gaps[middle]!.at < offset) low = middle + 1;
      else high = middle;
    }
    return gaps[low - 1]?.characters ?? 0;
  }

  let filled = 0;
  function fill(node: Nodes): void {
    for (const point of node.position ? [node.position.start, node.position.end] : []) {
      const removed = removedBefore(point.offset!);
      point.column += removed - removedBefore(point.offset! - point.column + 1);
      point.offset! += removed;
    }
    if (node.type === 'text' || node.type === 'inlineCode' || node.type === 'code') {
      node.value = node.value.replaceAll(STAND_IN, () => gaps[filled++]?.words ?? '');
    } else if ('children' in node) for (const child of node.children) fill(child);
  }

  return {
    text,
    refill(tree) {
      if (gaps.length > 0) fill(tree);
      return filled === gaps.length;
    },
  };
}
