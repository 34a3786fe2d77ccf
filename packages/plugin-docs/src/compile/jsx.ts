import { nearest, uncheckedPath, type ComponentNode, type JsonObject } from '@mapdocs/core';
import type { Expression } from 'estree';
import type { Element, ElementContent } from 'hast';
import { errorAt, warningAt } from '../problem.ts';
import { readProps } from '../script/props.ts';
import type { Scope } from '../script/scope.ts';
import { tagOf } from '../syntax/built-ins.ts';
import { holdsText, isTagName, type JsxElement } from '../syntax/nodes.ts';
import { HOW_TO_ESCAPE } from '../syntax/problems.ts';
import { isVoid } from '../syntax/tags.ts';
import { isAuthorsComponent, registeredAs } from './components.ts';
import { placeOf, type PageContext } from './context.ts';
import { toProperties } from './react-props.ts';
import { element, textOf } from './roles.ts';

/** Lists an expression for the page's script, and gives its index. */
type AddValue = (expression: Expression) => number;

/** A paragraph is not allowed in these, though Markdown makes one of text on a line of its own. */
const HOLDS_TEXT =
  /^(p|summary|h[1-6]|span|a|b|i|em|strong|small|sub|sup|kbd|code|pre|label|button|option|title|style|text)$/;

const isElement = (node: ElementContent, tag: RegExp): node is Element =>
  node.type === 'element' && tag.test(node.tagName) && node.data?.role?.kind !== 'component';

/** Nests an element as a browser would, or React would find other markup than it wrote when it hydrates. */
function nestValidly(name: string, given: ElementContent[]): Pick<Element, 'tagName' | 'children'> {
  let children = given;
  if (HOLDS_TEXT.test(name) && given.filter((child) => isElement(child, /^p$/)).length === 1) {
    children = given.flatMap((child) => (isElement(child, /^p$/) ? child.children : [child]));
  }
  const isBlock = (child: ElementContent) =>
    'tagName' in child && /^(p|div|[ou]l|pre|table|h[1-6])$/.test(child.tagName);
  if (name === 'p' && children.some(isBlock)) return { tagName: 'div', children };
  const rows = name === 'table' ? children.filter((child) => isElement(child, /^tr$/)) : [];
  if (rows.length === 0) return { tagName: name, children };
  const others = children.filter((child) => !isElement(child, /^tr$/));
  return { tagName: name, children: [...others, element('tbody', rows)] };
}

/** A link cannot hold another, which Markdown makes of a URL that is its text. */
const withoutLinks = (nodes: ElementContent[]): ElementContent[] =>
  nodes.flatMap((node) => {
    if (node.type !== 'element') return [node];
    node.children = withoutLinks(node.children);
    return node.tagName === 'a' && textOf(node) && !node.properties.id ? node.children : [node];
  });

/** `useCurrentSidebarCategory` only ever feeds a `DocCardList`, which finds the same items without it. */
function withoutSidebarHook(node: JsxElement, page: PageContext): JsxElement['attributes'] {
  return node.attributes.filter(({ value }) => {
    const code = typeof value === 'object' ? (value?.value ?? '') : '';
    if (!code.includes('useCurrentSidebarCategory()')) return true;
    if (!/^\s*useCurrentSidebarCategory\(\)\??\.items\s*$/.test(code)) {
      const message = 'This list shows all the items of its category.';
      const remedy = 'To show only some, list them: items={[{ label, href }]}.';
      page.report(warningAt(placeOf(node), message, remedy));
    }
    return false;
  });
}

function findComponent(
  node: JsxElement,
  scope: Scope,
  page: PageContext,
  addValue: AddValue,
): ComponentNode['component'] | undefined {
  const name = node.name ?? '';
  const registered = registeredAs(name, scope, page);
  if (registered) return registered;
  const [first = '', ...members] = name.split('.');
  const binding = scope.bindings.get(first);
  if (!binding && !page.components.includes(first)) {
    const known = [...scope.bindings.keys(), ...page.components.map(tagOf)].filter((other) => /^[A-Z]/.test(other));
    const match = name.length > 2 && nearest(name, known);
    const advice = match ? `Did you mean <${match}>? Otherwise import it.` : 'Import it.';
    page.report(errorAt(placeOf(node), `<${name}> is not a known component.`, `${advice} ${HOW_TO_ESCAPE}`));
    return undefined;
  }
  if (binding?.kind === 'import' && members.length === 0 && binding.specifier !== 'react') {
    return { import: page.targets.addImport(binding.specifier, binding.place), name: binding.name };
  }
  let expression: Expression = { type: 'Identifier', name: first };
  for (const member of members) {
    const property = { type: 'Identifier', name: member } as const;
    expression = { type: 'MemberExpression', object: expression, property, computed: false, optional: false };
  }
  return { value: addValue(expression) };
}

export function convertJsx(
  node: JsxElement,
  children: ElementContent[],
  scope: Scope,
  page: PageContext,
  addValue: AddValue,
): ElementContent[] {
  const { name, position } = node;
  if (!name) return children;
  // React moves a title and meta tags to the head by itself.
  if (name === 'head') return children.filter((child) => !isElement(child, /^(html|body)$/));
  const place = placeOf(node);
  const attributes = name === 'DocCardList' ? withoutSidebarHook(node, page) : node.attributes;
  const { known, computed: expression } = readProps({ attributes }, scope, place, page.resolver);
  const computed = expression && addValue(expression);

  function tag(tagName: string, props: Record<string, unknown>, isHeading = false): ElementContent[] {
    const { properties, rest } = toProperties(props);
    // A name is the old way to make an anchor.
    if (tagName === 'a' && properties.name) properties.id ??= String(properties.name);
    const content = tagName === 'a' && (props.href || expression) ? withoutLinks(children) : children;
    const reactRole = rest || expression ? ({ kind: 'element', props: rest ?? {}, computed } as const) : undefined;
    const role = isHeading ? ({ kind: 'heading' } as const) : reactRole;
    const made = { ...element(tagName, [], undefined, properties), position, data: { role, tagPlace: place } };
    // What an author has put into an element that holds nothing follows it.
    if (isVoid(tagName)) return [made, ...content];
    return [{ ...made, ...nestValidly(tagName, content) }];
  }

  if (isTagName(name)) return tag(name, known);
  const binding = scope.bindings.get(name);
  // Docusaurus makes a component of an imported SVG file.
  if (binding?.kind === 'constant' && binding.isAsset) {
    return tag('img', { ...known, src: binding.value, alt: known.alt ?? known.title ?? '' });
  }

  const component = findComponent(node, scope, page, addValue);
  if (!component) return children;
  // Docusaurus's components of these names take other props than the theme's.
  if (component === 'Mermaid') known.source ??= known.value;
  if (component === 'Heading' && /^h[1-6]$/.test(String(known.as))) {
    const { as: tagName, ...props } = known;
    return tag(String(tagName), props, Boolean(props.id));
  }
  const isLink = binding?.kind === 'import' && binding.specifier === '@docusaurus/Link';
  const key = 'to' in known ? 'to' : 'href';
  const url = isLink && !expression && !known['data-noBrokenLinkCheck'] ? known[key] : undefined;
  if (typeof url === 'string' && uncheckedPath(url) === undefined) known[key] = page.targets.link(url, place);

  const inline = node.type === 'mdxJsxTextElement' || holdsText(node) || undefined;
  const readsChildren = isAuthorsComponent(name, scope, page) || undefined;
  const role = { kind: 'component', component, props: known as JsonObject, computed, inline, readsChildren } as const;
  return [element(inline ? 'span' : 'div', isLink ? withoutLinks(children) : children, role)];
}
