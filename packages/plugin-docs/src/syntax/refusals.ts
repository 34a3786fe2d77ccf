import type { Problem } from '@mapdocs/core';
import type { Nodes } from 'mdast';
import { LIMITS } from '../limits.ts';
import { withoutFences } from '../source/fences.ts';

/** A paragraph, and the emphasis and links within it. */
const INLINE_LEVELS = 6;

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

const isDelimiterRow = (line: string): boolean => /^[|:> \t-]+$/.test(line) && /[|:]/.test(line) && line.includes('-');

const tooDeep = (line?: number): Problem => ({
  severity: 'error',
  line,
  message: `This page nests deeper than the limit of ${LIMITS.nesting} levels.`,
  remedy: 'Flatten its lists, quotes and elements.',
});

const DEEP_LINE = new RegExp(
  String.raw`^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){${LIMITS.nesting + 1}}|^[ \t]{${LIMITS.nesting * 4}}[ \t]*[-*+\d]`,
  'm',
);

/** Finds, before the parse, what would stall it. */
export function refuseText(text: string): Problem | undefined {
  if (text.includes('\0')) {
    const message = 'This file is not text: it holds a zero byte.';
    return { severity: 'error', line: lineAt(text, text.indexOf('\0')), message, remedy: 'Save it as UTF-8.' };
  }
  if (text.length < LIMITS.inlineMarks && !DEEP_LINE.test(text)) return undefined;
  const prose = withoutFences(text);
  const deep = DEEP_LINE.exec(prose);
  if (deep) return tooDeep(lineAt(prose, deep.index));

  if ((prose.match(/^[ \t>]*\[[^[\]\n]+\]:/gm)?.length ?? 0) > LIMITS.definitions) {
    const message = `This page defines more than the limit of ${LIMITS.definitions.toLocaleString('en')} links and footnotes.`;
    return { severity: 'error', message, remedy: 'Split it into several pages.' };
  }

  let [marks, columns, cells] = [0, 0, 0];
  for (const [index, line] of prose.split('\n').entries()) {
    if (columns === 0 && isDelimiterRow(line)) columns = line.match(/-+/g)!.length;
    else if (columns > 0 && /^[\s>]*$/.test(line)) columns = 0;
    if ((cells += columns) > LIMITS.tableCells) {
      const message = `The tables of this page hold more than the limit of ${LIMITS.tableCells.toLocaleString('en')} cells.`;
      return { severity: 'error', line: index + 1, message, remedy: 'Split it into several pages.' };
    }
    // A list item, a table row, an element or a definition starts afresh, as a paragraph does.
    if (/^[\s>]*(?:$|[-*+] |\d+[.)] |[|<#]|\[[^[\]]+\]:)/.test(line)) marks = 0;
    marks += line.match(/[*[\]~]|<!--|_(?:(?<![a-z\d]_)|(?![a-z\d]))/gi)?.length ?? 0;
    if (marks > LIMITS.inlineMarks) {
      const message = `This paragraph holds more than the limit of ${LIMITS.inlineMarks.toLocaleString('en')} emphasis marks and brackets.`;
      return { severity: 'error', line: index + 1, message, remedy: 'Split it, or put it in a code block.' };
    }
  }
  return undefined;
}

/** The time that remark takes grows with the square of a page's list items and footnotes. */
export function refuseForRemark(text: string): Problem | undefined {
  const items = withoutFences(text).match(/^[ \t>]*(?:[-*+][ \t]|\d+[.)][ \t]|\[\^[^\]\n]+\]:)/gm);
  if ((items?.length ?? 0) <= LIMITS.listItems) return undefined;
  const message = `This page has more than the limit of ${LIMITS.listItems.toLocaleString('en')} list items and footnotes.`;
  return { severity: 'error', message, remedy: 'Split it into several pages.' };
}

export function refuseTree(node: Nodes, depth = 0): Problem | undefined {
  if (depth > LIMITS.nesting + INLINE_LEVELS) return tooDeep(node.position?.start.line);
  for (const child of 'children' in node ? node.children : []) {
    // A list and its item are one level.
    const problem = refuseTree(child, depth + (child.type === 'listItem' ? 0 : 1));
    if (problem) return problem;
  }
  return undefined;
}
