import type { Root } from 'mdast';
import type { Extension as TreeExtension, Handle } from 'mdast-util-from-markdown';
import { htmlFlow, htmlText } from 'micromark-core-commonmark';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import type { Construct, ConstructRecord, Extension } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified, type Data } from 'unified';
import { restoreColons } from './colon-lines.ts';
import type { Dialect } from './dialect.ts';
import { readHtml } from './html.ts';
import { parseJavaScript } from './javascript.ts';
import type { Marker } from './nodes.ts';

const gfm = unified().use(remarkGfm).freeze().data();
const mdx = unified().use(remarkMdx).freeze().data();

/** Makes a construct that is tried only where `applies` says so. */
const guard = (construct: Construct, applies: (offset: number) => boolean, name = construct.name): Construct => ({
  ...construct,
  name,
  tokenize(effects, ok, nok) {
    return applies(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
  },
});

/** Gives the syntax of remark-mdx and of HTML, each where the dialect allows it. The later one is tried first. */
function dialectSyntax(dialect: Dialect): Extension[] {
  const tests: Record<string, (offset: number) => boolean> = {
    mdxJsxFlowTag: dialect.startsJsxBlock,
    mdxJsxTextTag: dialect.startsJsx,
    mdxFlowExpression: dialect.startsExpression,
    mdxTextExpression: dialect.startsExpression,
  };
  const guarded = (construct: Construct) => guard(construct, tests[construct.name ?? ''] ?? dialect.startsModule);
  const guardAll = (record: ConstructRecord = {}): ConstructRecord =>
    Object.fromEntries(
      Object.entries(record).map(([code, constructs = []]) => [code, [constructs].flat().map(guarded)]),
    );
  const { flow, text } = mdx.micromarkExtensions?.[0] ?? {};
  const lessThan = '<'.charCodeAt(0);
  return [
    { flow: guardAll(flow), text: guardAll(text) },
    {
      // MDX has none of these. With indented code, switching an extension on would change how other text reads.
      disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] },
      flow: { [lessThan]: guard(htmlFlow, dialect.startsHtmlBlock, 'rawBlock') },
      text: { [lessThan]: guard(htmlText, dialect.startsHtml, 'plainTag') },
    },
  ];
}

/** The tag that remark-mdx has just read. It is no part of its interface, so its version is pinned. */
type Tag = Pick<Marker, 'attributes'> & { name?: string; close: boolean; selfClosing: boolean };

function roleOf({ close, selfClosing }: Tag): Marker['role'] {
  if (close) return 'close';
  return selfClosing ? 'whole' : 'open';
}

const addMarker: Handle = function (token) {
  const tag = (this.data as { mdxJsxTag: Tag }).mdxJsxTag;
  const { name = '', attributes } = tag;
  const isInline = token.type.endsWith('TextTag');
  this.resume();
  this.enter({ type: 'marker', name, role: roleOf(tag), attributes, children: [], isInline }, token);
  this.exit(token);
};

const unpairedTags: TreeExtension = {
  enter: { mdxJsxFlowTagClosingMarker() {}, mdxJsxTextTagClosingMarker() {} },
  exit: { mdxJsxFlowTag: addMarker, mdxJsxTextTag: addMarker },
};

/** Gives the page's tree, with each tag as a marker. `plugins` holds the syntax that the site's plugins add. */
export function parseWithRemark(text: string, dialect: Dialect, plugins: Data): Root {
  const syntax = [plugins, gfm].flatMap((data) => data.micromarkExtensions ?? []);
  const nodes = [plugins, gfm, mdx].flatMap((data) => data.fromMarkdownExtensions ?? []);
  const tree = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [...syntax, cjkFriendlyExtension(), ...dialectSyntax(dialect)])
    .data('fromMarkdownExtensions', [...nodes, unpairedTags])
    .parse(text);
  restoreColons(tree, text);
  readHtml(tree);
  parseJavaScript(tree);
  return tree;
}
