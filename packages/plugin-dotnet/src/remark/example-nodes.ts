import type { CodeNote } from '@mapdocs/plugin-docs';
import type { Code, RootContent } from 'mdast';
import { findFile, ownFiles } from '../examples/assembly.ts';
import { consoleLines } from '../examples/output.ts';
import { shownLines, textOf, type Line, type SourceFile } from '../examples/source-files.ts';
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

function languageOf(fileName: string): string {
  if (/\.(editor|global)config$/.test(fileName)) return 'ini';
  return fileName.endsWith('.cs') ? 'csharp' : fileName.replace(/^.*\./, '');
}

/** Shared types and generated code are alike from page to page, and would match most queries. */
const unsearched = (node: Code): Code => ({ ...node, data: { search: false } });

interface ShownFile {
  file: SourceFile;
  lines: Line[];
  notes: CodeNote[];
}

/** Returns the position among the shown lines, from 1, of a line of the compiled file. A hidden line has none. */
function shownLineNumber({ file, lines }: ShownFile, compiledLine = 0): number | undefined {
  const compiled = file.lines[compiledLine - 1];
  const index = lines.findIndex(({ number }) => number === compiled?.number);
  return index < 0 ? undefined : index + 1;
}

/** The fence's own options go to the first block, where a file's name wins over the title. Line numbers go to all. */
function metaOf({ meta }: Example, file: SourceFile, isFirst: boolean, badge?: string): string[] {
  const title = file.named ? metaWord('title', file.name) : [];
  if (!isFirst) return [...title, ...meta.rest.filter((word) => word === 'showLineNumbers')];
  const own = meta.rest.filter((word) => !file.named || !word.startsWith('title='));
  return [...title, ...metaWord('badge', badge), ...own];
}

/** Makes one block for each file that has something to show. A diagnostic in no shown file goes under the first. */
function sourceBlocks(example: Example, { diagnostics = [] }: Result, { badge, ruleHref }: Presentation): Code[] {
  const files = ownFiles(example)
    .map((file): ShownFile => ({ file, lines: shownLines(file.lines), notes: [] }))
    .filter(({ lines }) => lines.length > 0);
  const { expect } = example.meta;
  const ordered = diagnostics.toSorted((a, b) => expect.indexOf(a.id) - expect.indexOf(b.id));
  for (const finding of ordered) {
    const { id, severity, message } = finding;
    const source = findFile(example, finding.file);
    const shown = files.find(({ file }) => file === source);
    const line = shown && shownLineNumber(shown, finding.line);
    const target = shown ?? files[0];
    target?.notes.push({ line, severity, code: id, href: ruleHref(id), text: message });
  }
  return files.map(({ file, lines, notes }, index) => {
    const meta = metaOf(example, file, index === 0, badge);
    return { ...codeNode(languageOf(file.name), meta, textOf(lines)), data: { notes } };
  });
}

function typesBlocks(example: Example, { types = [] }: Result): Code[] {
  const declarations = types.map((range) => {
    const [, name, first, last] = /^(.*):(\d+)-(\d+)$/.exec(range) ?? [];
    const lines = findFile(example, name)?.lines ?? [];
    return textOf(shownLines(lines.slice(Number(first) - 1, Number(last))));
  });
  const code = declarations.filter(Boolean).join('\n\n');
  return code && example.meta.types !== 'none' ? [unsearched(codeNode('csharp', [], code))] : [];
}

function outputBlocks(result: Result, { labels }: Presentation): Code[] {
  const lines = consoleLines(result);
  return lines.length > 0 ? [codeNode('text', metaWord('title', labels.output), lines.join('\n'))] : [];
}

/** Shows a checked example as ordinary tabs and code blocks, so that any theme can draw it. */
export function exampleNodes(example: Example, result: Result, presentation: Presentation): RootContent[] {
  const { labels, library } = presentation;
  const layout = example.meta.generated ?? 'tab';
  const source = sourceBlocks(example, result, presentation);
  const generated = Object.entries(layout === 'none' ? {} : (result.generated ?? {})).map(([name, lines]) =>
    unsearched(codeNode('csharp', [...metaWord('title', name), ...metaWord('badge', library)], lines.join('\n'))),
  );
  const output = outputBlocks(result, presentation);
  if (layout === 'only') return [...generated, ...output];

  const panes = [element('SidePane', {}, source), element('SidePane', {}, generated)];
  const beside = layout === 'beside' && generated.length > 0;
  const tabs = Object.entries({
    example: [
      ...(beside ? [element('SideBySide', {}, panes)] : source),
      ...(layout === 'below' ? generated : []),
      ...output,
    ],
    generated: layout === 'tab' ? generated : [],
    types: typesBlocks(example, result),
  }).filter(([, nodes]) => nodes.length > 0);
  if (tabs.length < 2) return tabs.flatMap(([, nodes]) => nodes);
  const items = tabs.map(([value, nodes]) =>
    element('TabItem', { value, label: labels[value as keyof Labels] }, nodes),
  );
  return [element('Tabs', {}, items)];
}
