import type { Paragraph, Parent, RootContent } from 'mdast';
import type { MdxJsxAttribute } from 'mdast-util-mdx';
import { holdsMarkers } from './match-markers.ts';
import { sourceOf, type Marker } from './nodes.ts';
import { splitParagraph } from './paragraphs.ts';
import { endedBy } from './tags.ts';

const INLINE_PARENTS = /^(paragraph|heading|tableCell|emphasis|strong|delete|link|linkReference)$/;

interface Opened {
  marker: Marker;
  element: Parent;
}

function elementFor(marker: Marker, isInline: boolean): RootContent & Parent {
  const { name, attributes, children, position } = marker;
  if (!marker.colons) {
    const type = isInline ? 'mdxJsxTextElement' : 'mdxJsxFlowElement';
    return { type, name: name || null, attributes, children: [], position };
  }
  const title: Paragraph[] =
    children.length > 0 ? [{ type: 'paragraph', data: { directiveLabel: true }, children }] : [];
  const entries = (attributes as MdxJsxAttribute[]).map((attribute) => [attribute.name, attribute.value]);
  return { type: 'containerDirective', name, attributes: Object.fromEntries(entries), children: title, position };
}

function closeElement(open: Opened[], closer: Marker): void {
  const [closed] = open.splice(open.findLastIndex(({ marker }) => !marker.isImplied));
  const start = closed?.element.position?.start;
  if (start && closer.position) closed.element.position = { start, end: closer.position.end };
  // As in Docusaurus, the end of an inner block also ends an outer one that has no end of its own.
  const outer = open.at(-1)?.marker;
  if (outer?.isImplied && outer.colons && outer.colons <= (closer.colons ?? 0)) open.pop();
}

/** `<li>` ends the item before it, and `<tr>` the row before it with its last cell. */
function endImplied(open: Opened[], next: Marker): void {
  const isEnded = (marker?: Marker) => marker?.isImplied && !marker.colons && endedBy(marker.name)?.test(next.name);
  while (isEnded(open.at(-1)?.marker)) open.pop();
}

/**
 * Turns matched markers into elements, and the others into the text that was typed. Returns what stands in place of
 * `parent`, with the markers that are owned further out.
 */
export function nestMarkers(parent: Parent, text: string, reportUnpaired: (marker: Marker) => void): RootContent[] {
  const isInline = INLINE_PARENTS.test(parent.type);
  const top: RootContent[] = [];
  const open: Opened[] = [];
  function add(node: RootContent): void {
    const siblings = open.at(-1)?.element.children ?? top;
    siblings.push(node);
  }
  const nodes = parent.children.flatMap((child) =>
    holdsMarkers(child) ? nestMarkers(child, text, reportUnpaired) : [child],
  );

  for (const node of nodes) {
    if (node.type !== 'marker') add(node);
    else if (!node.owner) {
      reportUnpaired(node);
      const typed = { type: 'text', value: sourceOf(node, text), position: node.position } as const;
      add(isInline ? typed : { type: 'paragraph', children: [typed] });
    } else if (node.owner !== parent) top.push(node);
    else if (node.role === 'close') closeElement(open, node);
    else {
      if (node.isImplied && node.colons) reportUnpaired(node);
      endImplied(open, node);
      const element = elementFor(node, isInline);
      add(element);
      if (node.role === 'open') open.push({ marker: node, element });
    }
  }

  const isMarker = (node: RootContent) => node.type === 'marker';
  if (parent.type === 'paragraph') return splitParagraph(parent as Paragraph, top, isMarker);
  parent.children = top.filter((node) => !isMarker(node));
  return [parent as RootContent, ...top.filter(isMarker)];
}
