import type { Problem } from '@mapdocs/core';
import type { Root } from 'mdast';
import type { Data } from 'unified';
import { disguiseColonLines, markColonLines } from './colon-lines.ts';
import { createDialect, type Dialect } from './dialect.ts';
import { matchMarkers } from './match-markers.ts';
import { nestMarkers } from './nest-markers.ts';
import { keepInlineParagraphs, endParagraphsAtBlocks } from './paragraphs.ts';
import { indentedCode, noBreakSpaces, syntaxProblem, unknownComponents, unpairedProblem } from './problems.ts';
import { checkListItems, checkText, checkDepth } from './check-limits.ts';
import { parseWithSatteri } from './satteri.ts';

export interface ParseOptions {
  isStrict: boolean;
  components: string[];
  /** Holds the syntax that the site's plugins add. */
  pluginData: Data;
  report(problem: Problem): void;
}

/** Returns an error if the elements nest too deeply. */
function pairMarkers(tree: Root, text: string, dialect: Dialect, report: ParseOptions['report']): Problem | undefined {
  matchMarkers(tree, dialect);
  nestMarkers(tree, text, (marker) => unpairedProblem(marker, text, dialect).forEach(report));
  return checkDepth(tree);
}

async function parseElements(text: string, dialect: Dialect, options: ParseOptions): Promise<Root | Problem> {
  const { pluginData, report } = options;
  const disguised = disguiseColonLines(text);
  const hasOwnSyntax = pluginData.micromarkExtensions?.length || pluginData.fromMarkdownExtensions?.length;
  let tree = hasOwnSyntax ? undefined : parseWithSatteri(disguised, dialect);
  if (tree) return checkDepth(tree) ?? tree;

  const tooLong = checkListItems(text);
  if (tooLong) return tooLong;
  const { parseWithRemark } = await import('./remark.ts');
  try {
    tree = parseWithRemark(disguised, dialect, pluginData);
  } catch (error) {
    return syntaxProblem(error, text);
  }
  return checkDepth(tree) ?? pairMarkers(tree, text, dialect, report) ?? tree;
}

/** Gives no tree for a file that cannot be parsed. */
export async function parse(text: string, options: ParseOptions): Promise<Root | undefined> {
  const { isStrict, components, report } = options;
  const dialect = createDialect(text, isStrict, components);
  const tree = checkText(text) ?? (await parseElements(text, dialect, options));
  if ('severity' in tree) return void report(tree);

  endParagraphsAtBlocks(tree);
  if (text.includes(':::')) {
    markColonLines(tree, text);
    const error = pairMarkers(tree, text, dialect, report);
    if (error) return void report(error);
  }
  noBreakSpaces(text).forEach(report);
  if (!isStrict) {
    keepInlineParagraphs(tree);
    [...indentedCode(tree, text), ...unknownComponents(tree, text, dialect, components)].forEach(report);
  }
  return tree;
}
