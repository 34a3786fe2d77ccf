const FENCE = /^(?:[ \t>]|[-*+] |\d+[.)] )*(`{3,}|~{3,})(.*)$/gm;

export interface Fence {
  info: string;
  /** Offsets of the opening line's start, the content's bounds, and the closing line's end. */
  start: number;
  contentStart: number;
  contentEnd: number;
  end: number;
}

/** Finds fenced code without a parse. It does not see that the end of a quote or a list item closes a fence. */
export function* findFences(text: string): Generator<Fence> {
  let open: { marks: string; info: string; start: number; contentStart: number } | undefined;
  for (const { 0: line, 1: marks = '', 2: info = '', index } of text.matchAll(FENCE)) {
    if (!open) {
      const isInlineCode = marks[0] === '`' && info.includes('`');
      if (!isInlineCode) open = { marks, info: info.trim(), start: index, contentStart: index + line.length };
    } else if (marks.startsWith(open.marks) && !info.trim()) {
      yield { ...open, contentEnd: index, end: index + line.length };
      open = undefined;
    }
  }
  if (open) yield { ...open, contentEnd: text.length, end: text.length };
}

export const onlyLineEnds = (text: string): string => text.replace(/[^\n]+/g, '');

function replaceFences(text: string, replace: (fence: Fence) => string): string {
  let result = '';
  let from = 0;
  for (const fence of findFences(text)) {
    result += text.slice(from, fence.start) + replace(fence);
    from = fence.end;
  }
  return result + text.slice(from);
}

/** Line numbers stay the same. */
export const withoutFences = (text: string): string =>
  replaceFences(text, ({ start, end }) => onlyLineEnds(text.slice(start, end)));

/** An `mdx-code-block` fence only hides MDX from formatters. Line numbers stay the same. */
export function unwrapMdxFences(text: string): string {
  if (!text.includes('mdx-code-block')) return text;
  return replaceFences(text, ({ info, start, end, contentStart, contentEnd }) =>
    info === 'mdx-code-block' ? text.slice(contentStart, contentEnd) : text.slice(start, end),
  );
}
