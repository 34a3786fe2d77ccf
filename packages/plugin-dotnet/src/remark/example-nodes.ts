import type { CodeNote } from '@mapdocs/plugin-docs';
import type { Code, RootContent } from 'mdast';
import { findFile } from '../examples/plan.ts';
import { shownLines, textOf } from '../examples/source-files.ts';
import type { Example, Result } from '../examples/types.ts';
import type { Labels } from '../options.ts';
import { codeNode, element, metaWord } from './nodes.ts';

export interface Presentation {
  labels: Labels;
  /** Names the library and version that gave the result. */
  library: string;
  badge?: string;
  ruleHref(id: string): string | undefined;
}

const languageOf = (name: string): string =>
  /\.(editor|global)config$/.test(name) ? 'ini' : name.endsWith('.cs') ? 'csharp' : name.replace(/^.*\./, '');

/** Shared types and generated code are alike from page to page, and would match most queries. */
const unsearched = (node: Code): Code => ({ ...node, data: { search: false } });

/** One block for each file that has something to show. A diagnostic with no shown line goes under the first. */
function sourceBlocks(example: Example, { diagnostics = [] }: Result, { badge, ruleHref }: Presentation): Code[] {
  const files = example.assembly.units
    .at(-1)!
    .files.map((file) => ({ file, lines: shownLines(file.lines), notes: [] as CodeNote[] }))
    .filter(({ lines }) => lines.length > 0);
  const { expect } = example.meta;
  const ordered = diagnostics.toSorted((a, b) => expect.indexOf(a.id) - expect.indexOf(b.id));
  for (const { id, severity, message, file: name, line = 0 } of ordered) {
    const source = findFile(example, name);
    const shown = files.find(({ file }) => file === source);
    const at = (shown?.lines.findIndex(({ number }) => number === source?.lines[line - 1]?.number) ?? -1) + 1;
    (shown ?? files[0])?.notes.push({ line: at || undefined, severity, code: id, href: ruleHref(id), text: message });
  }
  return files.map(({ file, lines, notes }, index) => {
    const own = example.meta.rest.filter((word) =>
      index === 0 ? !file.named || !word.startsWith('title=') : word === 'showLineNumbers',
    );
    const meta = [
      ...metaWord('title', file.named ? file.name : undefined),
      ...metaWord('badge', index === 0 ? badge : undefined),
      ...own,
    ];
    return { ...codeNode(languageOf(file.name), meta, textOf(lines)), data: { notes } };
  });
}

function typesBlocks(example: Example, { types = [] }: Result): Code[] {
  const declarations = types.map((place) => {
    const [, name, first, last] = /^(.*):(\d+)-(\d+)$/.exec(place) ?? [];
    return textOf(shownLines(findFile(example, name)?.lines.slice(Number(first) - 1, Number(last)) ?? []));
  });
  const code = declarations.filter(Boolean).join('\n\n');
  return code && example.meta.types !== 'none' ? [unsearched(codeNode('csharp', [], code))] : [];
}

function outputBlocks({ output = [], thrown }: Result, { labels }: Presentation): Code[] {
  const lines = [...output, ...(thrown ? [`Unhandled exception. ${thrown.type}:`, thrown.message] : [])];
  return lines.length > 0 ? [codeNode('text', metaWord('title', labels.output), lines.join('\n'))] : [];
}

/** What the reader sees of a checked example: ordinary tabs and code blocks. */
export function exampleNodes(example: Example, result: Result, presentation: Presentation): RootContent[] {
  const { labels, library } = presentation;
  const place = example.meta.generated ?? 'tab';
  const source = sourceBlocks(example, result, presentation);
  const generated = Object.entries(place === 'none' ? {} : (result.generated ?? {})).map(([name, lines]) =>
    unsearched(codeNode('csharp', [...metaWord('title', name), ...metaWord('badge', library)], lines.join('\n'))),
  );
  const output = outputBlocks(result, presentation);
  if (place === 'only') return [...generated, ...output];

  const panes = [element('SidePane', {}, source), element('SidePane', {}, generated)];
  const beside = place === 'beside' && generated.length > 0;
  const tabs = Object.entries({
    example: [
      ...(beside ? [element('SideBySide', {}, panes)] : source),
      ...(place === 'below' ? generated : []),
      ...output,
    ],
    generated: place === 'tab' ? generated : [],
    types: typesBlocks(example, result),
  }).filter(([, nodes]) => nodes.length > 0);
  if (tabs.length < 2) return tabs[0]?.[1] ?? [];
  const items = tabs.map(([value, nodes]) =>
    element('TabItem', { value, label: labels[value as keyof Labels] }, nodes),
  );
  return [element('Tabs', {}, items)];
}
