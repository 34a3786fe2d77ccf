import type { BodyNode, ComponentNode, Heading, JsonObject } from '@mapdocs/core';
import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { HeadingProps } from '../types/components.ts';
import type { PageContext } from './context.ts';
import { toReactProps } from './react-props.ts';
import { element, elementsOf, hasRole, textOf, type Role } from './roles.ts';
import { oneLine } from './sections.ts';

/** These allow no wrapper around a string of HTML, so each of their children is a node. */
const NEEDS_NODES =
  /^(ul|ol|dl|menu|table|thead|tbody|tfoot|tr|colgroup|select|optgroup|picture|video|audio|details|fieldset|figure)$/;
/** And these allow none at any depth. */
const FOREIGN = /^(svg|math|style|script|title|textarea|option)$/;
/** React allows no text in these, not even a line end. */
const TABLE_PARTS = /^(table|thead|tbody|tfoot|tr|colgroup)$/;
const HOISTED = /^(meta|link|title)$/;

/** The theme's components are blocks, after which a line end means nothing. */
const isThemeBlock = (node: BodyNode): boolean =>
  typeof node === 'object' && 'component' in node && typeof node.component === 'string' && !node.inline;

const serialize = (nodes: ElementContent[]): string =>
  toHtml(nodes, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });

/** Keeps only plain HTML, for a place that takes no components and may itself be a link. */
const flatten = (nodes: ElementContent[], keepsLinks = false): ElementContent[] =>
  nodes.flatMap((node): ElementContent[] => {
    if (node.type !== 'element') return [node];
    const children = flatten(node.children, keepsLinks);
    const isHtml = !node.data?.role || node.data.role.kind === 'element';
    if (!isHtml || (node.tagName === 'a' && !keepsLinks)) return children;
    return [{ ...node, properties: { ...node.properties, id: undefined }, children }];
  });

export const inlineHtml = (nodes: ElementContent[]): string => serialize(flatten(nodes, true)).trim();

const headingProps = (node: Element): HeadingProps => ({
  level: Number(node.tagName[1]),
  id: String(node.properties.id),
  text: oneLine(textOf(node)),
});

const isSubheading = (node: Element): boolean => node.data?.role?.kind === 'heading' && /^h[2-6]$/.test(node.tagName);

/** Lists the headings of the page's table of contents. */
export const listHeadings = (tree: Root): Heading[] =>
  elementsOf(tree)
    .filter((node) => isSubheading(node) && !node.data?.isHidden)
    .map((node) => {
      const content = flatten(node.children);
      const hasMarkup = content.some(({ type }) => type !== 'text');
      return { ...headingProps(node), html: hasMarkup ? serialize(content).trim() : undefined };
    });

/** Gives what a tag or a rehype plugin has set on an element that a component of the theme draws. */
function attributesOf(properties: Element['properties']): JsonObject | undefined {
  const attributes = toReactProps(properties);
  return Object.keys(attributes).length > 0 ? attributes : undefined;
}

/**
 * Turns the HTML tree into strings of prose, with nodes only for components and for the elements around them. Within an
 * author's component, every element and text is a node, as in MDX. The functions below are told so by `isDeep`.
 */
export function toBody(tree: Root, { components, readsChildren }: PageContext): BodyNode[] {
  const plain = new Map<ElementContent, boolean>();

  /** As in MDX, a component named after an element replaces it in Markdown, but not where its tag is written. */
  function isReplaced({ tagName, data }: Element): boolean {
    return components.includes(tagName) && !data?.tagPlace;
  }

  function isPlain(node: ElementContent): boolean {
    if (node.type !== 'element' || (node.tagName === 'svg' && !hasRole(node))) return true;
    if (node.data?.role || node.tagName === 'table' || HOISTED.test(node.tagName) || isReplaced(node)) return false;
    const result = plain.get(node) ?? node.children.every(isPlain);
    plain.set(node, result);
    return result;
  }

  function asProse(nodes: ElementContent[]): BodyNode[] {
    const result: BodyNode[] = [];
    let run: ElementContent[] = [];
    function endRun(): void {
      const last = result.at(-1);
      const isBlank = run.every((node) => node.type === 'text' && /^\s*\n\s*$|^$/.test(node.value));
      if (!isBlank) result.push(serialize(run));
      else if (run.length > 0 && last && !isThemeBlock(last)) result.push({ text: '\n' });
      run = [];
    }
    for (const node of nodes) {
      if (isPlain(node)) run.push(node);
      else {
        endRun();
        result.push(convert(node as Element, false));
      }
    }
    endRun();
    return result;
  }

  function asNodes(nodes: ElementContent[], isDeep: boolean, keepsSpace = true): BodyNode[] {
    return nodes.flatMap((node): BodyNode[] => {
      if (node.type === 'element') return [convert(node, isDeep)];
      if (node.type === 'text') return keepsSpace || node.value.trim() ? [{ text: node.value }] : [];
      return [serialize([node])];
    });
  }

  function convertElement(node: Element, isDeep: boolean): BodyNode {
    const { tagName: tag, children, properties, data } = node;
    const role = data?.role?.kind === 'element' ? data.role : undefined;
    let converted: BodyNode[];
    if (isDeep || FOREIGN.test(tag)) converted = asNodes(children, true, !TABLE_PARTS.test(tag));
    else converted = NEEDS_NODES.test(tag) ? asNodes(children, false, false) : asProse(children);
    const props = { ...toReactProps(properties), ...role?.props };
    return { tag, props, computed: role?.computed, children: converted };
  }

  function convertHeading(node: Element, isDeep: boolean, alias?: string): BodyNode {
    const anchors = alias ? [element('span', [], undefined, { id: alias })] : [];
    const children = [...anchors, ...node.children];
    if (!isSubheading(node) || !components.includes('Heading')) return convertElement({ ...node, children }, isDeep);
    const props = { ...headingProps(node), attributes: attributesOf({ ...node.properties, id: undefined }) };
    return {
      component: 'Heading',
      props,
      inline: true,
      children: isDeep ? asNodes(children, true) : asProse(children),
    };
  }

  function convertComponent(node: Element, role: Omit<ComponentNode, 'children'>, isDeep: boolean): BodyNode {
    const { component, computed, inline } = role;
    const props = { ...role.props, ...toReactProps(node.properties) };
    const [first, ...others] = node.children;
    const title = first?.type === 'element' && first.data?.role?.kind === 'title' ? first : undefined;
    if (title?.children.every(({ type }) => type === 'text')) props.title = textOf(title);
    else if (title) props.titleHtml = inlineHtml(title.children);

    const content = title ? others : node.children;
    const reads = role.readsChildren || readsChildren.includes(String(component)) || undefined;
    const isOnlyText = content.length > 0 && content.every(({ type }) => type === 'text');
    let children: BodyNode[];
    if (reads || isDeep) children = asNodes(content, true, !TABLE_PARTS.test(String(component)));
    else if (isOnlyText) children = [{ text: content.map(textOf).join('') }];
    else children = asProse(content);
    return { component, computed, inline, readsChildren: reads, props, children };
  }

  function convertCode(pre: Element, { block }: Extract<Role, { kind: 'code' }>, isDeep: boolean): BodyNode {
    const props = { ...block, attributes: attributesOf(pre.properties) } as JsonObject;
    // The theme draws `lines`. The `code` element is there for a component that reads its children.
    const children = pre.children.map((code) => (code.type === 'element' ? convertElement(code, true) : ''));
    return { component: 'CodeBlock', props, children: isDeep ? children : undefined };
  }

  function convert(node: Element, isDeep: boolean): BodyNode {
    const role = node.data?.role;
    if (role?.kind === 'value') return { value: role.value };
    if (role?.kind === 'component') return convertComponent(node, role, isDeep);
    if (isReplaced(node)) {
      return convertComponent(node, { component: node.tagName, inline: true, readsChildren: true }, true);
    }
    if (role?.kind === 'code') return convertCode(node, role, isDeep);
    if (role?.kind === 'heading') return convertHeading(node, isDeep, role.alias);
    if (node.tagName !== 'table' || isDeep) return convertElement(node, isDeep);
    const table = !role && node.children.every(isPlain) ? serialize([node]) : convertElement(node, false);
    return components.includes('Table') ? { component: 'Table', children: [table] } : table;
  }

  return asProse(tree.children as ElementContent[]);
}
