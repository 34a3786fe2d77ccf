import { nearest, type Problem } from '@mapdocs/core';
import type { Root, RootContent, Text } from 'mdast';
import { errorAt, warningAt } from '../problem.ts';
import { withoutFences } from '../source/fences.ts';
import { anyOf, lineAt } from '../text.ts';
import type { Dialect } from './dialect.ts';
import { isJsx, sourceOf, type Marker } from './nodes.ts';
import { collect } from './walk.ts';

export const HOW_TO_ESCAPE = 'For plain text, escape it as \\< or \\{, or put it in `backticks`.';

/** remark throws this for a fault in a page. */
interface ParseError extends Error {
  reason?: string;
  line?: number;
  column?: number;
  source?: string;
}

export function syntaxProblem(error: unknown, text: string): Problem {
  const { reason, line, column, source, cause } = error as ParseError;
  if (!reason) throw error;
  const detail = cause instanceof Error ? `: ${cause.message}` : '';
  const remedy = source?.endsWith('esm')
    ? 'Correct the JavaScript, and leave an empty line after it. For plain text, start the line with another word.'
    : HOW_TO_ESCAPE;
  const message = `${reason.replace(' with acorn', '').replace(/ \(note: .*/, '')}${detail}.`;
  return errorAt({ line: line ?? lineAt(text, text.length), column }, message, remedy);
}

export function unpairedProblem(marker: Marker, text: string, dialect: Dialect): Problem[] {
  const { colons, name, role, isInline, position } = marker;
  const place = { line: position?.start.line, column: position?.start.column };
  if (colons && role === 'open') {
    const remedy = `End the block with "${':'.repeat(colons)}" on a line of its own.`;
    return [warningAt(place, `":::${name}" is never closed.`, remedy)];
  }
  if (colons) {
    const message = `This "${sourceOf(marker, text).trim()}" closes nothing, and shows as text.`;
    return [warningAt(place, message, 'Remove it.')];
  }
  const fault = role === 'open' ? `<${name}> is never closed` : `</${name}> closes nothing`;
  const repair = role === 'open' ? `Add </${name}> in the same block.` : 'Remove it.';
  const remedy = `${repair} ${HOW_TO_ESCAPE}`;
  if (dialect.isStrict) return [errorAt(place, `${fault}.`, remedy)];
  return isInline ? [] : [warningAt(place, `${fault}, and shows as text.`, remedy)];
}

const SELF_CLOSING_COMPONENT = /(?<!\\)<([A-Z][\w.]*)(?:\s[^<>]*)?\/>/;
const CLOSING_COMPONENT = /(?<!\\)<\/([A-Z][\w.]*)>/;
const COMPONENT_TAG = anyOf([SELF_CLOSING_COMPONENT, CLOSING_COMPONENT]);
/** This quick test spares most pages a walk of their tree. */
const MAY_HOLD_COMPONENT = /\/>|<\/[A-Z]/;

/** In a forgiving page, a tag such as `<Chart />` shows as text, but was more likely meant as a component. */
export function unknownComponents(tree: Root, text: string, dialect: Dialect, components: string[]): Problem[] {
  if (!MAY_HOLD_COMPONENT.test(text)) return [];
  const texts = collect(tree, (node): node is Text => node.type === 'text');
  return texts.flatMap(({ value, position }) => {
    if (!position || !MAY_HOLD_COMPONENT.test(value)) return [];
    const typed = sourceOf({ position }, text);
    const found = COMPONENT_TAG.exec(typed);
    const name = found?.[1] ?? found?.[2];
    if (!found || !name || dialect.isComponent(name)) return [];
    const line = position.start.line + lineAt(typed, found.index) - 1;
    const match = nearest(name, components);
    const advice = match ? `Did you mean <${match}>? Otherwise import it` : 'Import it';
    const message = `<${name}> is not a known component, and shows as text.`;
    return [warningAt({ line }, message, `${advice}, or put it in \`backticks\`.`)];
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
    return [warningAt({ line }, message, 'Put code between two ``` lines, or remove the indent.')];
  });
}

/** Some keyboards make a no-break space of a space that is typed right after `#`. */
export function noBreakSpaces(text: string): Problem[] {
  const prose = text.includes('\u00A0') ? withoutFences(text) : '';
  const found = /^ *(#{1,6}|[-*+]|\d+\.)\u00A0/m.exec(prose);
  if (!found) return [];
  const message = `A no-break space follows "${found[1]}", so this line is no heading or list item.`;
  return [warningAt({ line: lineAt(prose, found.index) }, message, 'Type a plain space.')];
}
