import { nearest, type Problem } from '@mapdocs/core';
import type { Root, RootContent, Text } from 'mdast';
import { withoutFences } from '../source/fences.ts';
import type { Dialect } from './dialect.ts';
import { isJsx, sourceOf, type Marker } from './nodes.ts';
import { lineAt } from './refusals.ts';
import { collect } from './walk.ts';

export const HOW_TO_ESCAPE = 'For plain text, escape it as \\< or \\{, or put it in `backticks`.';

export function syntaxProblem(error: unknown, text: string): Problem {
  const { reason, line, column, source, cause } = error as Error & {
    reason?: string;
    line?: number;
    column?: number;
    source?: string;
  };
  if (!reason) throw error;
  const detail = cause instanceof Error ? `: ${cause.message}` : '';
  const remedy = source?.endsWith('esm')
    ? 'Correct the JavaScript, and leave an empty line after it. For plain text, start the line with another word.'
    : HOW_TO_ESCAPE;
  const message = `${reason.replace(' with acorn', '').replace(/ \(note: .*/, '')}${detail}.`;
  return { severity: 'error', line: line ?? lineAt(text, text.length), column, message, remedy };
}

export function unpairedProblem(marker: Marker, text: string, dialect: Dialect): Problem[] {
  const { colons, name, role, isInline, position } = marker;
  const place = { line: position?.start.line, column: position?.start.column };
  if (colons) {
    const message =
      role === 'open'
        ? `":::${name}" is never closed.`
        : `This "${sourceOf(marker, text).trim()}" closes nothing, and shows as text.`;
    const remedy = role === 'open' ? `End the block with "${':'.repeat(colons)}" on a line of its own.` : 'Remove it.';
    return [{ severity: 'warning', ...place, message, remedy }];
  }
  const fault = role === 'open' ? `<${name}> is never closed` : `</${name}> closes nothing`;
  const remedy = `${role === 'open' ? `Add </${name}> in the same block` : 'Remove it'}. ${HOW_TO_ESCAPE}`;
  if (dialect.isStrict) return [{ severity: 'error', ...place, message: `${fault}.`, remedy }];
  return isInline ? [] : [{ severity: 'warning', ...place, message: `${fault}, and shows as text.`, remedy }];
}

/** In a forgiving page, a tag such as `<Chart />` shows as text, but was more likely meant as a component. */
export function unknownComponents(tree: Root, text: string, dialect: Dialect, components: string[]): Problem[] {
  const mayBeTag = /\/>|<\/[A-Z]/;
  const texts = mayBeTag.test(text) ? collect(tree, (node): node is Text => node.type === 'text') : [];
  return texts.flatMap(({ value, position }) => {
    const typed = mayBeTag.test(value) ? sourceOf({ position }, text) : '';
    const found = /(?<!\\)<(?:([A-Z][\w.]*)(?:\s[^<>]*)?\/>|\/([A-Z][\w.]*)>)/.exec(typed);
    const name = found?.[1] ?? found?.[2];
    if (!found || !name || dialect.isComponent(name)) return [];
    const match = nearest(name, components);
    const message = `<${name}> is not a known component, and shows as text.`;
    const remedy = `${match ? `Did you mean <${match}>? Otherwise import` : 'Import'} it, or put it in \`backticks\`.`;
    return [{ severity: 'warning', line: position!.start.line + lineAt(typed, found.index) - 1, message, remedy }];
  });
}

/** Other Markdown takes a block that is indented by four spaces for code. */
export function indentedCode({ children }: Root, text: string): Problem[] {
  const isIndented = (node?: RootContent) => {
    const { column = 0, offset = 0 } = node?.position?.start ?? {};
    return column > 4 || text[offset - 1] === '\t';
  };
  return children.flatMap((node, index) => {
    const previous = children[index - 1];
    const line = node.position?.start.line ?? 0;
    const followsGap = previous?.position ? line > previous.position.end.line + 1 : node.type === 'heading';
    const isMarkup = isJsx(node) || node.type === 'code' || node.type === 'containerDirective';
    if (isMarkup || !followsGap || !isIndented(node) || isIndented(previous)) return [];
    const message = 'This indented text is read as Markdown, and not as code.';
    return [{ severity: 'warning', line, message, remedy: 'Put code between two ``` lines, or remove the indent.' }];
  });
}

/** Some keyboards make one of a space that is typed right after `#`. */
export function noBreakSpaces(text: string): Problem[] {
  const prose = text.includes('\u00A0') ? withoutFences(text) : '';
  const found = /^ *(#{1,6}|[-*+]|\d+\.)\u00A0/m.exec(prose);
  if (!found) return [];
  const message = `A no-break space follows "${found[1]}", so this line is no heading or list item.`;
  return [{ severity: 'warning', line: lineAt(prose, found.index), message, remedy: 'Type a plain space.' }];
}
