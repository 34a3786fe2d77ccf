import type { Literal, Nodes, Parent, PhrasingContent } from 'mdast';
import type { MdxFlowExpression, MdxJsxFlowElement, MdxJsxTextElement, MdxTextExpression } from 'mdast-util-mdx';
import type { Node } from 'unist';

export type JsxElement = MdxJsxFlowElement | MdxJsxTextElement;

/**
 * An opening or a closing tag, or a `:::` line, before it has found its partner. They are paired after the parse, so
 * that one without a partner can be text and not an error.
 */
export interface Marker extends Parent {
  type: 'marker';
  /** The name of a tag, or of an opening `:::` line. */
  name: string;
  role: 'open' | 'close' | 'whole';
  /** The number of colons. A tag has none. */
  colons?: number;
  attributes: JsxElement['attributes'];
  /** The title of an opening `:::` line. */
  children: PhrasingContent[];
  isInline: boolean;
  /** Pairing sets this to the node among whose children the element will stand. */
  owner?: Parent;
  /** It has no closing partner, and ends with whatever holds it. */
  isImplied?: boolean;
}

/** The text of raw HTML. Unlike a `text` node, it keeps the spaces around its line ends. */
export interface Verbatim extends Literal {
  type: 'verbatim';
}

declare module 'mdast' {
  interface RootContentMap {
    marker: Marker;
    verbatim: Verbatim;
  }
  interface PhrasingContentMap {
    marker: Marker;
    verbatim: Verbatim;
  }
}

export const isJsx = (node: Node): node is JsxElement =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const isExpression = (node: Node): node is MdxFlowExpression | MdxTextExpression =>
  node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';

/** As in JSX, a name with a capital or a dot is a component's. */
export const isTagName = (name: string): boolean => /^[a-z][^.]*$/.test(name);

/** An element on a line of its own is a block, but may still hold only text. */
export const holdsText = ({ children }: JsxElement): boolean =>
  children.some(({ type }: Node) => /^(text|inlineCode|strong|emphasis|delete|link|linkReference|image)$/.test(type));

/** Its tags stand on one line with what it holds. */
export const holdsLine = (element: JsxElement): boolean =>
  holdsText(element) || element.children.some(({ type }: Node) => type === 'mdxJsxTextElement');

export const jsxAttributes = (values: Record<string, string>): JsxElement['attributes'] =>
  Object.entries(values).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value }));

export const sourceOf = ({ position }: Pick<Nodes, 'position'>, text: string): string =>
  position ? text.slice(position.start.offset, position.end.offset) : '';

/** Takes the text from the last `mark` on off a line, through any emphasis that lies across it. */
export function cutFrom(parent: Parent, mark: string): boolean {
  for (let last = parent.children.at(-1); last; last = parent.children.at(-1)) {
    if (last.type === 'text' && last.value.includes(mark)) {
      last.value = last.value.slice(0, last.value.lastIndexOf(mark)).trimEnd();
      return true;
    }
    if ('children' in last && cutFrom(last, mark)) return true;
    parent.children.pop();
  }
  return false;
}
