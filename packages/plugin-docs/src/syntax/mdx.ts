import type { Extension as TreeExtension, Handle } from 'mdast-util-from-markdown';
import type { Construct, ConstructRecord, Extension } from 'micromark-util-types';
import remarkMdx from 'remark-mdx';
import { unified } from 'unified';
import type { Dialect } from './dialect.ts';
import { guard } from './guard.ts';
import type { Marker } from './markers.ts';

const { micromarkExtensions, fromMarkdownExtensions } = unified().use(remarkMdx).freeze().data();
const stock = micromarkExtensions![0]!;

type Tag = Pick<Marker, 'attributes'> & { name?: string; close: boolean; selfClosing: boolean };

const addMarker: Handle = function (token) {
  const { name = '', attributes, close, selfClosing } = (this.data as { mdxJsxTag: Tag }).mdxJsxTag;
  const role = close ? 'close' : selfClosing ? 'whole' : 'open';
  this.resume();
  this.enter({ type: 'marker', name, role, attributes, children: [], isInline: token.type.endsWith('TextTag') }, token);
  this.exit(token);
};

const unpairedTags: TreeExtension = {
  enter: { mdxJsxFlowTagClosingMarker() {}, mdxJsxTextTagClosingMarker() {} },
  exit: { mdxJsxFlowTag: addMarker, mdxJsxTextTag: addMarker },
};

/** The syntax of remark-mdx, where the dialect allows it, with each tag parsed to a marker. */
export function mdxSyntax(dialect: Dialect): [Extension, TreeExtension[]] {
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
  return [
    { flow: guardAll(stock.flow), text: guardAll(stock.text) },
    [...fromMarkdownExtensions!.flat(), unpairedTags],
  ];
}
