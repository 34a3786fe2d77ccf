import { nearest, type ComponentNode, type JsonObject } from '@mapdocs/core';
import type { Expression } from 'estree';
import type { Element, ElementContent, Properties } from 'hast';
import { find, html, svg } from 'property-information';
import { registeredName } from '../script/declare.ts';
import { holdsText, readProps, type JsxElement } from '../script/props.ts';
import { HOW_TO_ESCAPE } from '../syntax/problems.ts';
import { isVoid } from '../syntax/tags.ts';
import type { Compilation } from './compilation.ts';
import { element, textOf } from './roles.ts';
import { linkTo, mediaAt } from './targets.ts';

/** A paragraph is not allowed in these, though Markdown makes one of text on a line of its own. */
const HOLDS_TEXT =
  /^(p|summary|h[1-6]|span|a|b|i|em|strong|small|sub|sup|kbd|code|pre|label|button|option|title|style|text)$/;
const MEDIA = /^(img|video|audio|source|track|embed|object|iframe)$/;

const isElement = (node: ElementContent, tag: RegExp): node is Element =>
  node.type === 'element' && tag.test(node.tagName);

/** Nests an element as a browser would, or React would find other markup than it wrote when it hydrates. */
function nestValidly(name: string, given: ElementContent[]): [name: string, children: ElementContent[]] {
  let children = given;
  if (HOLDS_TEXT.test(name) && given.filter((child) => isElement(child, /^p$/)).length === 1) {
    children = given.flatMap((child) => (isElement(child, /^p$/) ? child.children : [child]));
  }
  if (name === 'p' && children.some((child) => isElement(child, /^(p|div|[ou]l|pre|table|h[1-6])$/)))
    return ['div', children];
  const rows = name === 'table' ? children.filter((child) => isElement(child, /^tr$/)) : [];
  if (rows.length === 0) return [name, children];
  return [name, [...children.filter((child) => !isElement(child, /^tr$/)), element('tbody', rows)]];
}

/** A link cannot hold another, which Markdown makes of a URL that is its text. */
const withoutLinks = (nodes: ElementContent[]): ElementContent[] =>
  nodes.flatMap((node) => {
    if (node.type !== 'element') return [node];
    node.children = withoutLinks(node.children);
    return node.tagName === 'a' && textOf(node) && !node.properties.id ? node.children : [node];
  });

function findComponent(page: Compilation, node: JsxElement, name: string): ComponentNode['component'] | undefined {
  const [scope, place] = [page.scopeOf(node), page.placeOf(node)];
  const [first = '', ...members] = name.split('.');
  const binding = scope.bindings.get(first);
  const { components } = page.context;
  if (!binding) {
    if (components.includes(name)) return name;
    const match = nearest(
      name,
      [...scope.bindings.keys(), ...components].filter((known) => /^[A-Z]/.test(known)),
    );
    const remedy = `${match && name.length > 2 ? `Did you mean <${match}>? Otherwise import` : 'Import'} it. ${HOW_TO_ESCAPE}`;
    return page.error(place, `<${name}> is not a known component.`, remedy);
  }
  if (binding.kind === 'import' && members.length === 0 && binding.specifier !== 'react') {
    const registered = registeredName(page, binding.specifier);
    return registered ?? { import: page.addImport(binding.specifier, binding.place), name: binding.name };
  }
  const expression = members.reduce<Expression>(
    (object, member) => ({
      type: 'MemberExpression',
      object,
      property: { type: 'Identifier', name: member },
      computed: false,
      optional: false,
    }),
    { type: 'Identifier', name: first },
  );
  return { value: page.values.push({ scope, expression, place }) - 1 };
}

/** Docusaurus checks no URL in a tag, so a broken one is only a warning. */
function resolveUrls(page: Compilation, node: JsxElement, tag: string, props: Record<string, unknown>): void {
  for (const key of tag === 'a' ? ['href'] : MEDIA.test(tag) ? ['src', 'poster', 'data', 'srcset', 'srcSet'] : []) {
    const given = props[key];
    // `require('./a.png')` without its `.default`.
    const url = typeof given === 'object' && given && 'default' in given ? given.default : given;
    if (typeof url !== 'string' || !url) continue;
    const resolve = tag === 'a' || tag === 'iframe' ? linkTo : mediaAt;
    const finish = (one: string) => (one.includes('\uFDD0') ? one : resolve(page, one, page.placeOf(node), true));
    const isList = /^srcset$/i.test(key) && !url.includes('data:');
    props[key] = isList ? url.replace(/(?<=^\s*|,\s+|\s[\d.]+[wx],)[^\s,](?:\S*[^\s,])?/g, finish) : finish(url);
  }
}

function toProperties(props: Record<string, unknown>): { properties: Properties; rest?: JsonObject } {
  const properties: Properties = {};
  let rest: JsonObject | undefined;
  for (const [name, value] of Object.entries(props)) {
    if ((typeof value === 'object' && value !== null) || /^default[A-Z]/.test(name))
      rest = { ...rest, [name]: value as JsonObject };
    else if (name !== 'key') {
      const info = [find(html, name), find(svg, name)].find(({ defined }) => defined);
      properties[info?.property ?? name] = value === '' && info?.boolean ? true : (value as string);
    }
  }
  return { properties, rest };
}

export function convertJsx(page: Compilation, node: JsxElement, given: ElementContent[]): ElementContent[] {
  let { name } = node;
  let children = given;
  // React moves a title and meta tags to the head by itself.
  if (name === 'head') return children.filter((child) => !isElement(child, /^(html|body)$/));
  if (!name) return children;
  const scope = page.scopeOf(node);
  const { known, computed: expression } = readProps(page, node);
  const computed = expression && page.values.push({ scope, expression, place: page.placeOf(node) }) - 1;

  const binding = /^[a-z][^.]*$/.test(name) ? undefined : scope.bindings.get(name);
  const isLink = binding?.kind === 'import' && binding.specifier === '@docusaurus/Link';
  if (isLink || (name === 'a' && (known.href || expression))) children = withoutLinks(children);
  if (binding?.kind === 'constant' && binding.isAsset) {
    // Docusaurus makes a component of an imported SVG file.
    Object.assign(known, { src: binding.value, alt: known.alt ?? known.title ?? '' });
    name = 'img';
  } else if (isLink && !expression) {
    const url = known.to ?? known.href;
    const isChecked = !known['data-noBrokenLinkCheck'] && !String(url).startsWith('pathname://');
    if (typeof url === 'string' && isChecked && !url.includes('\uFDD0'))
      known['to' in known ? 'to' : 'href'] = linkTo(page, url, page.placeOf(node));
  }

  if (!/^[a-z][^.]*$/.test(name)) {
    const component = findComponent(page, node, name);
    const inline = node.type === 'mdxJsxTextElement' || holdsText(node) || undefined;
    if (!component) return children;
    // Docusaurus's components of these names take other props than the theme's.
    if (component === 'Mermaid') known.source ??= known.value;
    if (component === 'Heading' && /^h[1-6]$/.test(String(known.as))) {
      const { as: tag, ...own } = known;
      const heading = nestValidly(String(tag), children);
      return [element(...heading, own.id ? { kind: 'heading' } : undefined, toProperties(own).properties)];
    }
    return [
      element(inline ? 'span' : 'div', children, {
        kind: 'component',
        component,
        props: known as JsonObject,
        computed,
        inline,
      }),
    ];
  }

  // The old way to make an anchor.
  if (name === 'a' && known.name) known.id ??= known.name;
  resolveUrls(page, node, name, known);
  const { properties, rest } = toProperties(known);
  const role = rest || expression ? ({ kind: 'element', props: rest ?? {}, computed } as const) : undefined;
  if (isVoid(name)) return [element(name, [], role, properties), ...children];
  return [element(...nestValidly(name, children), role, properties)];
}
