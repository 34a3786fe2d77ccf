import type { Problem } from '@mapdocs/core';
import type { Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified, type Data } from 'unified';
import { createDialect, type Dialect } from './dialect.ts';
import { hasMdx, syntaxFor } from './extensions.ts';
import { hollowCode } from './hollow-code.ts';
import { hollowProse } from './hollow-prose.ts';
import type { Marker } from './markers.ts';
import { matchMarkers } from './match-markers.ts';
import { nestMarkers } from './nest-markers.ts';
import { noBreakSpaces, syntaxProblem, unknownComponents, unpairedProblem } from './problems.ts';
import { refuseText, refuseTree } from './refusals.ts';

export interface ParseOptions {
  isStrict: boolean;
  components: string[];
  /** Holds the syntax that the author's plugins add. */
  pluginData: Data;
  report(problem: Problem): void;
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

  const code = hollowCode(text);
  const hollow = hollowProse(code.text);
  noBreakSpaces(text).forEach(report);
  let dialect = createDialect(hollow.text, isStrict, components);
  // JavaScript has positions of its own, which `refill` does not correct.
  let tree = hasMdx(hollow.text, dialect) ? undefined : await parseWith(hollow.text, dialect, pluginData);
  if (!tree || !hollow.refill(tree) || !code.refill(tree)) {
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
