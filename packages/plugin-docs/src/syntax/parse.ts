import { nearest, type Problem } from '@mapdocs/core';
import type { Root, Text } from 'mdast';
import remarkParse from 'remark-parse';
import { unified, type Data } from 'unified';
import { createDialect, type Dialect } from './dialect.ts';
import { collect } from './walk.ts';
import { hasMdx, syntaxFor } from './extensions.ts';
import { hollowCode } from './hollow-code.ts';
import type { Marker } from './markers.ts';
import { matchMarkers } from './match-markers.ts';
import { nestMarkers } from './nest-markers.ts';
import { lineAt, refuseText, refuseTree } from './refusals.ts';

export interface ParseOptions {
  isStrict: boolean;
  components: string[];
  /** Holds the syntax that the author's plugins add. */
  pluginData: Data;
  report(problem: Problem): void;
}

export const HOW_TO_ESCAPE = 'For plain text, escape it as \\< or \\{, or put it in `backticks`.';

function syntaxProblem(error: unknown, text: string): Problem {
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

function unpairedProblem(marker: Marker, typed: string, dialect: Dialect): Problem | undefined {
  const { colons, name, role, isInline, position } = marker;
  const place = { line: position?.start.line, column: position?.start.column };
  if (colons) {
    const message =
      role === 'open' ? `":::${name}" is never closed.` : `This "${typed.trim()}" closes nothing, and shows as text.`;
    const remedy = role === 'open' ? `End the block with "${':'.repeat(colons)}" on a line of its own.` : 'Remove it.';
    return { severity: 'warning', ...place, message, remedy };
  }
  const fault = role === 'open' ? `<${name}> is never closed` : `</${name}> closes nothing`;
  const remedy = `${role === 'open' ? `Add </${name}> in the same block` : 'Remove it'}. ${HOW_TO_ESCAPE}`;
  if (dialect.isStrict) return { severity: 'error', ...place, message: `${fault}.`, remedy };
  return isInline ? undefined : { severity: 'warning', ...place, message: `${fault}, and shows as text.`, remedy };
}

/** In a forgiving page, a tag such as `<Chart />` shows as text, but was more likely meant as a component. */
function unknownComponents(tree: Root, text: string, dialect: Dialect, components: string[]): Problem[] {
  const texts = collect(tree, (node): node is Text => node.type === 'text' && /\/>|<\/[A-Z]/.test(node.value));
  return texts.flatMap(({ position }) => {
    const typed = text.slice(position?.start.offset, position?.end.offset ?? 0);
    const found = /(?<!\\)<(?:([A-Z][\w.]*)(?:\s[^<>]*)?\/>|\/([A-Z][\w.]*)>)/.exec(typed);
    const name = found?.[1] ?? found?.[2];
    if (!found || !name || dialect.isComponent(name)) return [];
    const match = nearest(name, components);
    const message = `<${name}> is not a known component, and shows as text.`;
    const remedy = `${match ? `Did you mean <${match}>? Otherwise import` : 'Import'} it, or put it in \`backticks\`.`;
    return [{ severity: 'warning', line: position!.start.line + lineAt(typed, found.index) - 1, message, remedy }];
  });
}

async function parseWith(text: string, dialect: Dialect, pluginData: Data): Promise<Root> {
  const syntax = await syntaxFor(text, dialect);
  return unified()
    .use(remarkParse)
    .data('micromarkExtensions', [...(pluginData.micromarkExtensions ?? []), ...syntax.map(([tokens]) => tokens)])
    .data('fromMarkdownExtensions', [...(pluginData.fromMarkdownExtensions ?? []), ...syntax.map(([, nodes]) => nodes)])
    .parse(text);
}

/** Undefined for a file that cannot be parsed. */
export async function parse(text: string, options: ParseOptions): Promise<Root | undefined> {
  const { isStrict, components, pluginData, report } = options;
  const refusal = refuseText(text);
  if (refusal) return void report(refusal);

  const hollow = hollowCode(text);
  let dialect = createDialect(hollow.text, isStrict, components);
  // JavaScript has positions of its own, which `refill` does not correct.
  let tree = hasMdx(hollow.text, dialect) ? undefined : await parseWith(hollow.text, dialect, pluginData);
  if (!tree || !hollow.refill(tree)) {
    dialect = createDialect(text, isStrict, components);
    try {
      tree = await parseWith(text, dialect, pluginData);
    } catch (error) {
      return void report(syntaxProblem(error, text));
    }
  }

  let tooDeep = refuseTree(tree);
  if (!tooDeep && /<|\{|:::/.test(text)) {
    const sourceOf = ({ position }: Marker) => text.slice(position?.start.offset, position?.end.offset);
    matchMarkers(tree, dialect);
    nestMarkers(tree, {
      sourceOf,
      report(marker) {
        const problem = unpairedProblem(marker, sourceOf(marker), dialect);
        if (problem) report(problem);
      },
    });
    tooDeep = refuseTree(tree);
    if (!tooDeep && !isStrict) unknownComponents(tree, text, dialect, components).forEach(report);
  }
  return tooDeep ? void report(tooDeep) : tree;
}
