import { parseDocument } from 'htmlparser2';
import type { Html, Root, RootContent } from 'mdast';
import { jsxAttributes, type Marker } from './nodes.ts';
import { rewrite } from './walk.ts';

type HtmlNode = ReturnType<typeof parseDocument>['children'][number];

const parseHtml = (html: string): HtmlNode[] => parseDocument(html, { lowerCaseAttributeNames: false }).children;

function toMarkdownNodes(nodes: HtmlNode[], position: Html['position']): RootContent[] {
  return nodes.flatMap((node): RootContent[] => {
    if (node.type === 'text') return [{ type: 'verbatim', value: node.data }];
    if (!('attribs' in node)) return [];
    const children = toMarkdownNodes(node.children, position);
    const [first] = children;
    // A browser drops the line end that follows `<pre>`.
    if (node.name === 'pre' && first?.type === 'verbatim') first.value = first.value.replace(/^\n/, '');
    const attributes = jsxAttributes(node.attribs);
    return [{ type: 'mdxJsxTextElement', name: node.name, attributes, children, position } as RootContent];
  });
}

function roleOf(tag: string): Marker['role'] {
  if (tag.startsWith('</')) return 'close';
  return /\s\/>$/.test(tag) ? 'whole' : 'open';
}

function toMarker({ value, position }: Html): Marker {
  const [, name = ''] = /^<\/?([\w.-]+)/.exec(value) ?? [];
  const [element] = parseHtml(value);
  const attributes = element && 'attribs' in element ? jsxAttributes(element.attribs) : [];
  return { type: 'marker', name, role: roleOf(value), attributes, children: [], isInline: true, position };
}

/** Drops comments, makes elements of raw blocks such as `<pre>`, and markers of the tags that are HTML but not JSX. */
export function readHtml(tree: Root): void {
  rewrite(tree, (node) => {
    if (node.type !== 'html') return undefined;
    if (node.value.trimStart().startsWith('<!--')) return [];
    if (!/<\/(pre|script|style|textarea)>/i.test(node.value)) return [toMarker(node)];
    return toMarkdownNodes(parseHtml(node.value.trim()), node.position);
  });
}
