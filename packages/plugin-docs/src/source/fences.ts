import { anyOf, indexOrEnd, sequence } from '../text.ts';

/** A block may start after an indent, and after the marks of quotes and list items. */
const BLOCK_PREFIX = /^(?<prefix>(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*)/;
/** Backticks that more backticks follow on their line are inline code. */
const FENCE_MARKS = /(?<marks>`{3,}(?=[^`\n]*$)|~{3,})/;
const FENCE_INFO = /[ \t]*(?<language>\S*)(?<meta>.*)/;
const COMMENT_START = /^[ \t]*(?<comment><!--|\{\/\*)/;
const OPENING = anyOf([sequence([BLOCK_PREFIX, FENCE_MARKS, FENCE_INFO]), COMMENT_START], 'gm');

/** A fenced block of code. */
export interface Fence {
  language: string;
  /** What follows the language. */
  meta: string;
  /** The code, without the indent and the quote marks of the block. */
  text: string;
  /** The block's first and last line, counted from 1. */
  line: number;
  endLine: number;
}

interface LocatedFence extends Fence {
  /** Offsets of the opening line's start, the content's bounds, and the last line's end. */
  start: number;
  contentStart: number;
  contentEnd: number;
  end: number;
}

/** Reads on from the opening line, up to the closing line or the end of the quote that holds the block. */
function readContent(text: string, contentStart: number, prefix: string, marks: string) {
  const quotes = prefix.split('>').length - 1;
  const indent = prefix.replace(/^.*> ?/, '').length;
  const container = new RegExp(`^(?:[ \\t]*> ?){${quotes}}[ \\t]{0,${indent}}`);
  const closing = new RegExp(`^[ \\t]*${marks[0]}{${marks.length},}\\s*$`);
  const lines: string[] = [];
  let end = contentStart;
  while (end < text.length) {
    const lineEnd = indexOrEnd(text, '\n', end + 1);
    const line = text.slice(end + 1, lineEnd);
    const lead = container.exec(line)?.[0];
    if (lead === undefined) break;
    const content = line.slice(lead.length);
    if (closing.test(content)) return { lines, contentEnd: end + 1, end: lineEnd };
    lines.push(content);
    end = lineEnd;
  }
  return { lines, contentEnd: end, end };
}

const onlyLineEnds = (text: string): string => text.replace(/[^\n]+/g, '');

/** Finds fenced code without a parse. It does not see that the end of a list item closes a fence. */
export function* locateFences(text: string): Generator<LocatedFence> {
  const opening = new RegExp(OPENING);
  let previous = { end: 0, endLine: 1 };
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { prefix = '', marks = '', language = '', meta = '', comment } = match.groups ?? {};
    const start = match.index;
    if (comment) {
      const commentEnd = text.indexOf(comment === '<!--' ? '-->' : '*/}', start);
      opening.lastIndex = Math.max(opening.lastIndex, commentEnd);
      continue;
    }
    const contentStart = indexOrEnd(text, '\n', start);
    const { lines, contentEnd, end } = readContent(text, contentStart, prefix, marks);
    const line = previous.endLine + onlyLineEnds(text.slice(previous.end, start)).length;
    const isClosed = end > contentEnd;
    const endLine = line + lines.length + (isClosed ? 1 : 0);
    yield { language, meta: meta.trim(), text: lines.join('\n'), line, endLine, start, contentStart, contentEnd, end };
    previous = { end, endLine };
    opening.lastIndex = end;
  }
}

/** Replaces each fenced block, and with `replaceRest` also the text between the blocks. */
export function replaceFences(
  text: string,
  replace: (fence: LocatedFence) => string,
  replaceRest = (rest: string) => rest,
): string {
  let result = '';
  let from = 0;
  for (const fence of locateFences(text)) {
    result += replaceRest(text.slice(from, fence.start)) + replace(fence);
    from = fence.end;
  }
  return result + replaceRest(text.slice(from));
}

/** Takes the fenced blocks out of a text. Line numbers stay the same. */
export const withoutFences = (text: string): string =>
  replaceFences(text, ({ start, end }) => onlyLineEnds(text.slice(start, end)));

/** An `mdx-code-block` fence only hides MDX from formatters. Line numbers stay the same. */
export function unwrapMdxFences(text: string): string {
  if (!text.includes('mdx-code-block')) return text;
  return replaceFences(text, ({ language, start, end, contentStart, contentEnd }) =>
    language === 'mdx-code-block' ? text.slice(contentStart, contentEnd) : text.slice(start, end),
  );
}
