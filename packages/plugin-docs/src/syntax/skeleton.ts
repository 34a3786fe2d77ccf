import type { Nodes, Root, RootContent } from 'mdast';
import { FENCE, readColons, readFence, readHeading, readList, readParagraph, readTable } from './plain-blocks.ts';
import type { Locate } from './plain-inline.ts';
import { matchAt } from './tags.ts';

/** A file without its plain blocks, which are read here many times as fast as remark-parse would read them. */
export interface Skeleton {
  /** Each run of plain blocks is a horizontal rule. */
  text: string;
  /** The whole tree, if nothing is left to parse. */
  tree?: Root;
  sourceOffset(offset: number): number;
  /** Puts the blocks into the tree of `text`. False if a run turns out to lie within something, such as a comment. */
  refill(tree: Root): boolean;
}

interface Run {
  blocks: RootContent[];
  start: number;
  end: number;
}

const RULE = '***';

/** The last index of a sorted list that holds no more than `value`, or -1. */
function lastUpTo(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function createLocator(source: string): Locate {
  const starts = [0];
  for (let at = 0; (at = source.indexOf('\n', at) + 1);) starts.push(at);
  function pointAt(offset: number) {
    const line = lastUpTo(starts, offset);
    return { line: line + 1, column: offset - starts[line]! + 1, offset };
  }
  return (start, end) => ({ start: pointAt(start), end: pointAt(end) });
}

function findRuns(source: string, onlyFences: boolean, locate: Locate): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;

  function readBlock(at: number): RootContent | undefined {
    const first = source[at];
    const fence = first === '`' || first === '~' ? readFence(source, at, locate) : undefined;
    if (fence || onlyFences) return fence;
    if (first === '#') return readHeading(source, at, locate);
    if (first === ':') return readColons(source, at, locate);
    // The others could continue the line above, and a list could continue one further up.
    const followsPlain = at === 0 || run !== undefined;
    if (!followsPlain && !source.startsWith('\n\n', at - 2)) return undefined;
    if (first === '|') return readTable(source, at, locate);
    if (source[at + 1] === ' ' && (first === '-' || first === '*'))
      return followsPlain ? readList(source, at, locate) : undefined;
    return readParagraph(source, at, locate);
  }

  for (let at = 0; at < source.length; at++) {
    if (source[at] === '\n') continue;
    const block = readBlock(at);
    if (block) {
      if (!run) runs.push((run = { blocks: [], start: at, end: at }));
      run.blocks.push(block);
      at = run.end = block.position!.end.offset!;
    } else {
      run = undefined;
      at = source.indexOf('\n', at + (matchAt(FENCE, source, at)?.[0].length ?? 0)) >>> 0;
    }
  }
  return runs;
}

/** With `onlyFences`, prose is left to the parser, since a plugin may have given it a syntax of its own. */
export function skeletonOf(source: string, onlyFences: boolean): Skeleton {
  const locate = createLocator(source);
  const runs = findRuns(source, onlyFences, locate);
  /** Where each run's rule ends in `text`. */
  const ends: number[] = [];
  let text = '';
  runs.forEach(({ start }, index) => ends.push((text += source.slice(runs[index - 1]?.end ?? 0, start) + RULE).length));
  text += source.slice(runs.at(-1)?.end ?? 0);

  function sourceOffset(offset: number): number {
    const index = lastUpTo(ends, offset);
    return index < 0 ? offset : offset - ends[index]! + runs[index]!.end;
  }

  function relocate(node: Nodes): void {
    const { start, end } = node.position ?? {};
    if (start && end) node.position = locate(sourceOffset(start.offset!), sourceOffset(end.offset!));
    if ('children' in node) node.children.forEach(relocate);
  }

  function refill(tree: Root): boolean {
    if (runs.length === 0) return true;
    let filled = 0;
    const children = tree.children.flatMap((node) => {
      const isRule = node.type === 'thematicBreak' && node.position?.start.offset === ends[filled]! - RULE.length;
      if (!isRule) relocate(node);
      return isRule ? runs[filled++]!.blocks : node;
    });
    Object.assign(tree, { children, position: locate(0, source.length) });
    return filled === runs.length;
  }

  const isAllPlain = runs.length === 1 && text.replaceAll('\n', '') === RULE;
  const position = locate(0, source.length);
  return {
    text,
    tree: isAllPlain ? { type: 'root', children: runs[0]!.blocks, position } : undefined,
    sourceOffset,
    refill,
  };
}
