import type { ComponentNode, JsonObject } from '@mapdocs/core';
import type { Element, ElementContent, Parent } from 'hast';
import type { CodeBlockProps } from '../types/components.ts';

/** What an element of the HTML tree stands for. As its `data`, it leaves the tree plain HTML for rehype plugins. */
export type Role =
  | { kind: 'component'; component: ComponentNode['component']; props: JsonObject; computed?: number; inline?: boolean }
  /** An element with props that only React can write. */
  | { kind: 'element'; props: JsonObject; computed?: number }
  | { kind: 'value'; value: number }
  | { kind: 'code'; block: CodeBlockProps; search?: false }
  | { kind: 'heading' }
  /** The first child of an admonition. */
  | { kind: 'title' };

declare module 'hast' {
  interface ElementData {
    role?: Role;
  }
}

export function element(
  tagName: string,
  children: ElementContent[],
  role?: Role,
  properties: Element['properties'] = {},
): Element {
  return { type: 'element', tagName, properties, children, data: role && { role } };
}

export function* elementsOf(parent: Parent): Generator<Element> {
  const waiting = parent.children.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.type !== 'element') continue;
    yield node;
    for (let index = node.children.length; index-- > 0;) waiting.push(node.children[index]!);
  }
}

export const textOf = (node: ElementContent): string =>
  node.type === 'text' ? node.value : node.type === 'element' ? node.children.map(textOf).join('') : '';

export const hasRole = (node: ElementContent): boolean =>
  node.type === 'element' && (Boolean(node.data?.role) || node.children.some(hasRole));
