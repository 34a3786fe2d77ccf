import type { Problem } from '@mapdocs/core';
import type { Root } from 'mdast';
import type { Data } from 'unified';
import { createDialect, forExcerpt, hasMdx, type Dialect } from './dialect.ts';
import type { Marker } from './markers.ts';
import { matchMarkers } from './match-markers.ts';
import { nestMarkers } from './nest-markers.ts';
import { noBreakSpaces, syntaxProblem, unknownComponents, unpairedProblem } from './problems.ts';
import { refuseText, refuseTree } from './refusals.ts';
import { skeletonOf } from './skeleton.ts';

export interface ParseOptions {
  isStrict: boolean;
  components: string[];
  /** Holds the syntax that the author's plugins add. */
  pluginData: Data;
  report(problem: Problem): void;
}

const parseWith = async (text: string, dialect: Dialect, pluginData: Data): Promise<Root> =>
  (await import('./remark.ts')).parseWithRemark(text, dialect, pluginData);

/** Undefined where the whole text has to be parsed. */
export async function parseSkeleton(source: string, dialect: Dialect, pluginData: Data): Promise<Root | undefined> {
  const hasOwnSyntax = Boolean(pluginData.micromarkExtensions?.length || pluginData.fromMarkdownExtensions?.length);
  const skeleton = skeletonOf(source, hasOwnSyntax);
  if (skeleton.tree) return skeleton.tree;
  const own = forExcerpt(dialect, skeleton.sourceOffset);
  // JavaScript has positions of its own, which `refill` does not correct.
  if (hasMdx(skeleton.text, own)) return undefined;
  const tree = await parseWith(skeleton.text, own, pluginData);
  return skeleton.refill(tree) ? tree : undefined;
}

/** Undefined for a file that cannot be parsed. */
export async function parse(text: string, options: ParseOptions): Promise<Root | undefined> {
  const { isStrict, components, pluginData, report } = options;
  const refusal = refuseText(text);
  if (refusal) return void report(refusal);

  noBreakSpaces(text).forEach(report);
  const dialect = createDialect(text, isStrict, components);
  let tree = await parseSkeleton(text, dialect, pluginData);
  try {
    tree ??= await parseWith(text, dialect, pluginData);
  } catch (error) {
    return void report(syntaxProblem(error, text));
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
