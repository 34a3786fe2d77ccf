import type { BodyNode, Heading, JsonObject } from '@mapdocs/core';
import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { HeadingProps } from '../types/components.ts';
import { toReactProps } from './react-props.ts';
import { hasRole, textOf, type Role } from './roles.ts';
import { oneLine } from './sections.ts';

/** These allow no wrapper around a string of HTML, so each of their children is a node. */
const NEEDS_NODES =
  /^(ul|ol|dl|menu|table|thead|tbody|tfoot|tr|colgroup|select|optgroup|picture|video|audio|details|fieldset|figure)$/;
/** And these allow none at any depth. */
const FOREIGN = /^(svg|math|style|script|title|textarea|option)$/;
const HOISTED = /^(meta|link|title)$/;

/** The theme's components are blocks, after which a line end means nothing. */
const mayBeInline = (node?: BodyNode): boolean =>
  typeof node === 'object' && !('component' in node && typeof node.component === 'string');

const serialize = (nodes: ElementContent[]): string =>
  toHtml(nodes, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });

/** For a place that takes HTML but no components, and may itself be a link. */
const flatten = (nodes: ElementContent[], keepsLinks = false): ElementContent[] =>
  nodes.flatMap((node): ElementContent[] => {
    if (node.type !== 'element') return [node];
    const children = flatten(node.children, keepsLinks);
    const isDropped = (node.data?.role && node.data.role.kind !== 'element') || (node.tagName === 'a' && !keepsLinks);
    return isDropped ? children : [{ ...node, properties: { ...node.properties, id: undefined }, children }];
  });

export const inlineHtml = (nodes: ElementContent[]): string => serialize(flatten(nodes, true)).trim();

/** Turns the HTML tree into strings of prose, with nodes only for components and for the elements around them. */
export function toBody(tree: Root, registered: string[]): { body: BodyNode[]; headings: Heading[] } {
  const headings: Heading[] = [];
  const plain = new Map<ElementContent, boolean>();

  function isPlain(node: ElementContent): boolean {
    if (node.type !== 'element' || (node.tagName === 'svg' && !hasRole(node))) return true;
    if (node.data?.role || node.tagName === 'table' || HOISTED.test(node.tagName)) return false;
    if (!plain.has(node)) plain.set(node, node.children.every(isPlain));
    return plain.get(node)!;
  }

  function convertAll(nodes: ElementContent[]): BodyNode[] {
    const result: BodyNode[] = [];
    let run: ElementContent[] = [];
    function endRun(): void {
      const isBlank = run.every((node) => node.type === 'text' && /^\s*\n\s*$|^$/.test(node.value));
      if (!isBlank) result.push(serialize(run));
      else if (run.length > 0 && mayBeInline(result.at(-1))) result.push({ text: '\n' });
      run = [];
    }
    for (const node of nodes) {
      if (isPlain(node)) run.push(node);
      else {
        endRun();
        result.push(convert(node as Element));
      }
    }
    endRun();
    return result;
  }

  function convertEach(nodes: ElementContent[], isForeign: boolean): BodyNode[] {
    return nodes.flatMap((node): BodyNode[] => {
      if (node.type === 'element') return [convert(node, isForeign)];
      if (node.type === 'text') return node.value.trim() ? [{ text: node.value }] : [];
      return [serialize([node])];
    });
  }

  function convertElement(node: Element, inForeign: boolean, role?: Extract<Role, { kind: 'element' }>): BodyNode {
    const { tagName: tag, children } = node;
    const isForeign = inForeign || FOREIGN.test(tag);
    const converted = isForeign || NEEDS_NODES.test(tag) ? convertEach(children, isForeign) : convertAll(children);
    return {
      tag,
      props: { ...toReactProps(node.properties), ...role?.props },
      computed: role?.computed,
      children: converted,
    };
  }

  function convertHeading(node: Element): BodyNode {
    const props: HeadingProps = {
      level: Number(node.tagName[1]),
      id: String(node.properties.id),
      text: oneLine(textOf(node)),
    };
    if (!(props.level > 1)) return convertElement(node, false);
    const content = flatten(node.children);
    headings.push({
      ...props,
      html: content.some(({ type }) => type !== 'text') ? serialize(content).trim() : undefined,
    });
    if (!registered.includes('Heading')) return convertElement(node, false);
    return { component: 'Heading', props, inline: true, children: convertAll(node.children) };
  }

  function convertComponent(node: Element, role: Extract<Role, { kind: 'component' }>): BodyNode {
    let { children } = node;
    let { props } = role;
    const [first] = children;
    if (first?.type === 'element' && first.data?.role?.kind === 'title') {
      const isText = first.children.every(({ type }) => type === 'text');
      props = { ...props, ...(isText ? { title: textOf(first) } : { titleHtml: inlineHtml(first.children) }) };
      children = children.slice(1);
    }
    const isText = children.length > 0 && children.every(({ type }) => type === 'text');
    const { component, computed, inline } = role;
    return {
      component,
      computed,
      inline,
      props,
      children: isText ? [{ text: children.map(textOf).join('') }] : convertAll(children),
    };
  }

  function convert(node: Element, inForeign = false): BodyNode {
    const role = node.data?.role;
    if (role?.kind === 'value') return { value: role.value };
    if (role?.kind === 'code') return { component: 'CodeBlock', props: role.block as JsonObject };
    if (role?.kind === 'component') return convertComponent(node, role);
    if (role?.kind === 'heading') return convertHeading(node);
    if (role?.kind === 'element' && node.tagName !== 'table') return convertElement(node, inForeign, role);
    if (node.tagName !== 'table') return convertElement(node, inForeign);
    const own = role?.kind === 'element' ? role : undefined;
    const table = !own && node.children.every(isPlain) ? serialize([node]) : convertElement(node, false, own);
    return registered.includes('Table') ? { component: 'Table', children: [table] } : table;
  }

  return { body: convertAll(tree.children as ElementContent[]), headings };
}
