import { createElement, Fragment, memo, type ElementType, type ReactNode } from 'react';
import type { BodyNode, ComponentNode } from '../shared/types/page.ts';
import type { PageCode } from './load-code.ts';

const HOLDS_BLOCKS = /^(div|section|article|aside|blockquote|details|figure|li|dd|td|th|header|footer|nav|main|form)$/;

export const holdsBlocks = (tag: string): boolean => HOLDS_BLOCKS.test(tag);

// React rewrites the markup whenever it gets a new `{ __html }` object, which would wipe what scripts added to it.
const Prose = memo(({ html, index, inline }: { html: string; index: number; inline: boolean }) =>
  createElement(inline ? 'span' : 'div', { 'data-prose': index, dangerouslySetInnerHTML: { __html: html } }),
);

function findComponent({ component }: ComponentNode, code: PageCode, values: unknown[]): ElementType {
  if (typeof component === 'string') return code.components[component]!;
  const found = 'value' in component ? values[component.value] : code.imports[component.import]?.[component.name];
  if (found || !MAPDOCS_SERVER) return found as ElementType;
  const what = 'name' in component ? `The imported module has no export "${component.name}"` : 'It is undefined';
  throw new Error(`A component cannot be rendered. ${what}. Check the page's imports.`);
}

export function createElements(
  body: BodyNode[],
  code: PageCode,
  values: unknown[],
  prose: (html: string, inline: boolean) => ReactNode,
): ReactNode[] {
  function convert(node: BodyNode, inline: boolean): ReactNode {
    if (typeof node === 'string') return prose(node, inline);
    if ('text' in node) return node.text;
    if ('value' in node) return values[node.value] as ReactNode;
    const type = 'tag' in node ? node.tag : findComponent(node, code, values);
    const holdsText = inline || ('tag' in node ? !holdsBlocks(node.tag) : Boolean(node.inline));
    const props = { ...node.props, ...(values[node.computed ?? -1] as object | undefined) };
    return createElement(type, props, ...(node.children ?? []).map((child) => convert(child, holdsText)));
  }
  return body.map((node) => convert(node, false));
}

export function Body({ body, code }: { body: BodyNode[]; code: PageCode }): ReactNode {
  let count = 0;
  const values = code.useValues?.() ?? [];
  const prose = (html: string, inline: boolean) => <Prose html={html} index={count++} inline={inline} />;
  return createElement(Fragment, null, ...createElements(body, code, values, prose));
}
