import type { Root } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { htmlFlow, htmlText } from 'micromark-core-commonmark';
import type { Construct, Extension } from 'micromark-util-types';
import remarkParse from 'remark-parse';
import { unified, type Data } from 'unified';
import { colonFences } from './colon-fences.ts';
import { hasMdx, type Dialect } from './dialect.ts';
import { guard } from './guard.ts';
import { isDelimiterRow } from './refusals.ts';

export type Syntax = [Extension, TreeExtension | TreeExtension[]];

function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => (loading ??= load());
}

/** Each slows the parser down, so it is on only for a file that matches its pattern. */
const GFM: [RegExp, () => Promise<Syntax>][] = [
  [
    /~[^~]+~/,
    once(async () => [
      (await import('micromark-extension-gfm-strikethrough')).gfmStrikethrough(),
      (await import('mdast-util-gfm-strikethrough')).gfmStrikethroughFromMarkdown(),
    ]),
  ],
  [
    /\[\^[^\]\s]+\]:/,
    once(async () => [
      (await import('micromark-extension-gfm-footnote')).gfmFootnote(),
      (await import('mdast-util-gfm-footnote')).gfmFootnoteFromMarkdown(),
    ]),
  ],
  [
    /[-*+.)]\s+\[[ xX]\]/,
    once(async () => [
      (await import('micromark-extension-gfm-task-list-item')).gfmTaskListItem(),
      (await import('mdast-util-gfm-task-list-item')).gfmTaskListItemFromMarkdown(),
    ]),
  ],
  [
    /(?<!\]\()https?:\/\/|(?<!\/)www\.|\w@[\w-]+\.\w/i,
    once(async () => [
      (await import('micromark-extension-gfm-autolink-literal')).gfmAutolinkLiteral(),
      (await import('mdast-util-gfm-autolink-literal')).gfmAutolinkLiteralFromMarkdown(),
    ]),
  ],
];

const loadMdx = once(() => import('./mdx.ts'));

const loadTables = once(async () => ({
  row: (await import('micromark-extension-gfm-table')).gfmTable().flow!.null as Construct,
  nodes: (await import('mdast-util-gfm-table')).gfmTableFromMarkdown(),
}));

/** Left to itself, the extension reads every line of prose twice, in case it is a table's first. */
async function tables(text: string): Promise<Syntax[]> {
  const rows = new Set<number>();
  let isInTable = false;
  text.split('\n').forEach((line, index, lines) => {
    isInTable = (isInTable && line !== '') || isDelimiterRow(lines[index + 1]);
    if (isInTable) rows.add(index + 1);
  });
  if (rows.size === 0) return [];
  const { row, nodes } = await loadTables();
  return [[{ flow: { null: guard(row, (_, line) => rows.has(line)) } }, nodes]];
}

/** The syntax that a file needs. Of two that start alike, the later is tried first. */
async function syntaxFor(text: string, dialect: Dialect): Promise<Syntax[]> {
  const syntax = await Promise.all(GFM.filter(([pattern]) => pattern.test(text)).map(([, load]) => load()));
  syntax.push(...(await tables(text)));
  if (hasMdx(text, dialect)) syntax.push((await loadMdx()).mdxSyntax(dialect));
  if (text.includes(':::')) syntax.push(colonFences(text));
  const html: Extension = {
    // As in MDX. With indented code, switching an extension on would change how other text reads.
    disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] },
    flow: { 60: guard(htmlFlow, dialect.startsHtmlBlock, 'rawBlock') },
    text: { 60: guard(htmlText, dialect.startsHtml, 'plainTag') },
  };
  return [...syntax, [html, {}]];
}

export async function parseWithRemark(text: string, dialect: Dialect, pluginData: Data): Promise<Root> {
  const syntax = await syntaxFor(text, dialect);
  return unified()
    .use(remarkParse)
    .data('micromarkExtensions', [...(pluginData.micromarkExtensions ?? []), ...syntax.map(([tokens]) => tokens)])
    .data('fromMarkdownExtensions', [...(pluginData.fromMarkdownExtensions ?? []), ...syntax.map(([, nodes]) => nodes)])
    .parse(text);
}
