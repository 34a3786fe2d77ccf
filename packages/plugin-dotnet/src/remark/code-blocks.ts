import type { Problem } from '@mapdocs/core';
import type { CodeData } from '@mapdocs/plugin-docs';
import type { Code, RootContent } from 'mdast';
import { judge } from '../examples/judge.ts';
import { parseMeta, type Meta } from '../examples/meta.ts';
import { planPage, type Block } from '../examples/plan.ts';
import type { Example, ExamplesSnapshot, Result } from '../examples/types.ts';
import type { Labels } from '../options.ts';
import { examplesSnapshot, readSnapshot } from '../snapshots.ts';
import { error, frozenFolder, libraryName, problemOf, relativeTo, type Workspace } from '../workspace.ts';
import { exampleNodes } from './example-nodes.ts';
import { metaWord } from './nodes.ts';
import type { Targets } from './targets.ts';

const LABELS: Record<string, Labels> = {
  en: {
    example: 'Example',
    generated: 'Generated code',
    types: 'Types',
    output: 'Output',
    fragment: 'Fragment',
    generatedBy: '{library}',
  },
  de: {
    example: 'Beispiel',
    generated: 'Generierter Code',
    types: 'Typen',
    output: 'Ausgabe',
    fragment: 'Ausschnitt',
    generatedBy: '{library}',
  },
};

export interface PageContext {
  workspace: Workspace;
  file: string;
  locale: string;
  targets: Targets;
  report(problem: Problem): void;
  /** In the dev server, an example that awaits its snapshot is shown as it is, with a warning. */
  lenient: boolean;
  /** What follows an example that the site's present library has compiled. */
  buttonsFor(example: Example, result: Result): RootContent[];
}

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

/** Expands the C# blocks of one page and its partials. */
export class CodeBlocks {
  private readonly plans = new Map<string, Block[]>();
  private readonly labels: Labels;

  constructor(private readonly page: PageContext) {
    const { workspace, locale } = page;
    this.labels = { ...LABELS.en!, ...LABELS[locale.split('-')[0]!], ...workspace.options.labels[locale] };
  }

  private blocksOf(file: string): Block[] {
    if (!this.plans.has(file)) {
      const { blocks, problems } = planPage(this.page.workspace, file);
      problems.forEach(this.page.report);
      this.plans.set(file, blocks);
    }
    return this.plans.get(file)!;
  }

  private snapshotOf(example: Example): ExamplesSnapshot | undefined {
    const { workspace, report, lenient } = this.page;
    const { file, key } = example;
    try {
      const snapshot = readSnapshot<ExamplesSnapshot>(workspace, examplesSnapshot(workspace, file), 'examples');
      const isCurrent = snapshot?.library === libraryName(workspace.options) || frozenFolder(workspace, file);
      if (isCurrent && snapshot?.examples[key]) return snapshot;
      const remedy = `Run "mapdocs dotnet update ${relativeTo(workspace.dir, file)}".`;
      report({
        ...error('This example has no current snapshot.', remedy, example),
        severity: lenient ? 'warning' : 'error',
      });
    } catch (thrown) {
      report(problemOf(thrown));
    }
    return undefined;
  }

  private badgeOf({ from, fragment, profile = '' }: Meta): string | undefined {
    return from ?? (fragment ? this.labels.fragment : this.page.workspace.options.examples.profiles[profile]?.label);
  }

  expand(node: Code): RootContent[] {
    const { workspace, targets, report } = this.page;
    const file = (node.data as CodeData | undefined)?.partial ?? this.page.file;
    const blocks = this.blocksOf(file);
    const meta = parseMeta(node.meta ?? '');
    const badge = this.badgeOf(meta);
    if (!meta.check) return [badge ? { ...node, meta: [...metaWord('badge', badge), ...meta.rest].join(' ') } : node];

    // The tree may come from a merged page, so the block is found by what it says and not by where it is.
    const block = blocks.find(
      (found) =>
        JSON.stringify(found.meta) === JSON.stringify(meta) &&
        (meta.file || withoutSpace(found.text) === withoutSpace(node.value)),
    );
    if (!block) {
      const remedy = 'Write it out in the file, with no {{variable}} in it.';
      report(
        error('This example is not in the file as it is on the page.', remedy, {
          file,
          line: node.position?.start.line,
        }),
      );
    }
    const example = block?.example;
    if (!example) return [node];
    const snapshot = this.snapshotOf(example);
    const result = snapshot?.examples[example.key];
    if (result) judge(example, result, workspace.dir).forEach(report);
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
