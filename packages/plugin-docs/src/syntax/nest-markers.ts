import type { Paragraph, Parent, PhrasingContent, RootContent } from 'mdast';
import type { MdxJsxAttribute } from 'mdast-util-mdx';
import type { Marker } from './markers.ts';
import { holdsMarkup } from './match-markers.ts';

export interface Unpaired {
  /** A marker without a partner shows as typed. */
  sourceOf(marker: Marker): string;
  report(marker: Marker): void;
}

const INLINE_PARENTS = /^(paragraph|heading|tableCell|emphasis|strong|delete|link|linkReference|marker)$/;
const BLOCKS =
  /^(blockquote|center|details|div|d[ldt]|figure|figcaption|h[1-6r]|li|[ou]l|p|pre|section|summary|table|t[rdh])$/;
const THEME_BLOCKS = /^(Admonition|CodeBlock|Details|DocCardList|TabItem|Tabs|TOCInline)$/;

const isBlock = (node: RootContent): boolean =>
  node.type === 'mdxJsxTextElement' && [BLOCKS, THEME_BLOCKS].some((names) => names.test(node.name ?? ''));

function elementFor(marker: Marker, isInline: boolean): RootContent & Parent {
  const { name, attributes, children, position } = marker;
  if (!marker.colons) {
    return {
      type: isInline ? 'mdxJsxTextElement' : 'mdxJsxFlowElement',
      name: name || null,
      attributes,
      children: [],
      position,
    };
  }
  const title: Paragraph[] =
    children.length > 0 ? [{ type: 'paragraph', data: { directiveLabel: true }, children }] : [];
  const entries = (attributes as MdxJsxAttribute[]).map((attribute) => [attribute.name, attribute.value]);
  return { type: 'containerDirective', name, attributes: Object.fromEntries(entries), children: title, position };
}

/** As in MDX, a paragraph of nothing but elements and expressions is not a paragraph. */
function finishParagraph(paragraph: Paragraph, nodes: RootContent[]): RootContent[] {
  const content = nodes.filter((node) => node.type !== 'text' || node.value.trim());
  if (!content.every(({ type }) => type === 'mdxJsxTextElement' || type === 'mdxTextExpression')) {
    return [{ ...paragraph, children: nodes as PhrasingContent[] }];
  }
  return content.map((node) => ({ ...node, type: node.type.replace('Text', 'Flow') }) as RootContent);
}

/** A paragraph ends where a block starts, as it does in a browser. */
function splitAtBlocks(paragraph: Paragraph, nodes: RootContent[]): RootContent[] {
  const parts: RootContent[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'marker' || isBlock(node)) parts.push([node], []);
    else parts.at(-1)!.push(node);
  }
  return parts.flatMap((part) => (part[0]?.type === 'marker' ? part : finishParagraph(paragraph, part)));
}

/** Turns matched markers into elements. Returns what stands in place of `parent`, with the markers owned further out. */
export function nestMarkers(parent: Parent, unpaired: Unpaired): RootContent[] {
  const isInline = INLINE_PARENTS.test(parent.type);
  const top: RootContent[] = [];
  const open: { marker: Marker; element: Parent }[] = [];
  const add = (node: RootContent) => (open.at(-1)?.element.children ?? top).push(node);

  for (const node of parent.children.flatMap((child) =>
    'children' in child && holdsMarkup(child) ? nestMarkers(child, unpaired) : [child],
  )) {
    if (node.type !== 'marker') add(node);
    else if (!node.owner) {
      unpaired.report(node);
      const text = { type: 'text', value: unpaired.sourceOf(node), position: node.position } as const;
      add(isInline ? text : { type: 'paragraph', children: [text] });
    } else if (node.owner !== parent) top.push(node);
    else if (node.role === 'close') {
      const { element } = open.splice(open.findLastIndex(({ marker }) => !marker.isImplied))[0]!;
      if (element.position && node.position)
        element.position = { start: element.position.start, end: node.position.end };
      // As in Docusaurus, the end of an inner block also ends an outer one that has no end of its own.
      const outer = open.at(-1)?.marker;
      if (outer?.isImplied && outer.colons && outer.colons <= (node.colons ?? 0)) open.pop();
    } else {
      if (node.isImplied && node.colons) unpaired.report(node);
      // `<li>` ends the item before it, and `<tr>` the row before it with its last cell.
      const implied = open.slice(-2).findIndex(({ marker }) => marker.isImplied && marker.name === node.name);
      if (implied >= 0 && open.at(-1)!.marker.isImplied) open.splice(Math.max(0, open.length - 2) + implied);
      const element = elementFor(node, isInline);
      add(element);
      if (node.role === 'open') open.push({ marker: node, element });
    }
  }

  if (parent.type === 'paragraph') return splitAtBlocks(parent as Paragraph, top);
  parent.children = top.filter((node) => node.type !== 'marker');
  return [parent as RootContent, ...top.filter((node) => node.type === 'marker')];
}
