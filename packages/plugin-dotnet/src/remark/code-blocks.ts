import type { Problem } from '@mapdocs/core';
import type { CodeData } from '@mapdocs/plugin-docs';
import type { Code, RootContent } from 'mdast';
import { getOrCreate } from '../collections.ts';
import { checkExpectations } from '../examples/expectations.ts';
import { parseMeta, type Meta } from '../examples/meta.ts';
import { missingSnapshot } from '../examples/missing-snapshot.ts';
import { planPage, type Block } from '../examples/plan.ts';
import type { Example, ExamplesSnapshot, Result } from '../examples/types.ts';
import { libraryName } from '../library-source.ts';
import type { Labels } from '../options.ts';
import { error, problemOf } from '../problems.ts';
import { examplesSnapshot, readSnapshot } from '../snapshots.ts';
import { releasedVersionFolder, type Workspace } from '../workspace.ts';
import { exampleLabels } from './example-labels.ts';
import { exampleNodes } from './example-nodes.ts';
import { metaWord } from './nodes.ts';
import { Targets } from './targets.ts';

export interface PageContext {
  workspace: Workspace;
  file: string;
  locale: string;
  targets: Targets;
  report(problem: Problem): void;
  /** In the dev server, an example that awaits its snapshot is shown as it is, with a warning. */
  isDev: boolean;
  /** Returns the buttons under an example. Only one that the site's current library has compiled gets any. */
  buttonsFor(example: Example, result: Result): RootContent[];
}

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

/** Expands the C# blocks of one page and its partials. */
export class CodeBlocks {
  private readonly plans = new Map<string, Block[]>();
  private readonly labels: Labels;

  constructor(private readonly page: PageContext) {
    const { workspace, locale } = page;
    this.labels = exampleLabels(workspace.options, locale);
  }

  private blocksOf(file: string): Block[] {
    return getOrCreate(this.plans, file, () => {
      const { blocks, problems } = planPage(this.page.workspace, file);
      problems.forEach(this.page.report);
      return blocks;
    });
  }

  private snapshotOf(example: Example): ExamplesSnapshot | undefined {
    const { workspace, report, isDev } = this.page;
    const { file, key } = example;
    try {
      const snapshot = readSnapshot<ExamplesSnapshot>(workspace, examplesSnapshot(workspace, file), 'examples');
      const isCurrent = snapshot?.library === libraryName(workspace.options) || releasedVersionFolder(workspace, file);
      if (isCurrent && snapshot?.examples[key]) return snapshot;
      report(missingSnapshot(workspace, example, isDev));
    } catch (thrown) {
      report(problemOf(thrown));
    }
    return undefined;
  }

  private badgeOf({ from, fragment, profile = '' }: Meta): string | undefined {
    if (from !== undefined) return from;
    if (fragment) return this.labels.fragment;
    return this.page.workspace.options.examples.profiles[profile]?.label;
  }

  /** The tree may come from a merged page, so the block is found by what it says and not by where it is. */
  private exampleOf(node: Code, meta: Meta, file: string): Example | undefined {
    const hasSameMeta = (block: Block): boolean => JSON.stringify(block.meta) === JSON.stringify(meta);
    const hasSameCode = (block: Block): boolean => withoutSpace(block.text) === withoutSpace(node.value);
    const block = this.blocksOf(file).find((found) => hasSameMeta(found) && (meta.file || hasSameCode(found)));
    if (block) return block.example;
    const remedy = 'Write it out in the file, with no {{variable}} in it.';
    const location = { file, line: node.position?.start.line };
    this.page.report(error('This example is not in the file as it is on the page.', remedy, location));
    return undefined;
  }

  expand(node: Code): RootContent[] {
    const { workspace, targets, report } = this.page;
    const file = (node.data as CodeData | undefined)?.partial ?? this.page.file;
    // Planning the file also reports the faults of its unchecked blocks.
    this.blocksOf(file);
    const meta = parseMeta(node.meta ?? '');
    const badge = this.badgeOf(meta);
    if (!meta.check) return [badge ? { ...node, meta: [...metaWord('badge', badge), ...meta.rest].join(' ') } : node];

    const example = this.exampleOf(node, meta, file);
    if (!example) return [node];
    const snapshot = this.snapshotOf(example);
    const result = snapshot?.examples[example.key];
    if (result) checkExpectations(example, result, workspace.dir).forEach(report);
    if (meta.hidden) return [];
    const library = this.labels.generatedBy.replaceAll('{library}', snapshot?.library ?? '');
    const nodes = exampleNodes(example, result ?? {}, {
      labels: this.labels,
      library,
      badge,
      ruleHref: (id) => targets.toRule(id),
    });
    const isCurrent = result && snapshot.library === libraryName(workspace.options);
    return isCurrent && nodes.length > 0 ? [...nodes, ...this.page.buttonsFor(example, result)] : nodes;
  }
}
