import { nearest } from '@mapdocs/core';
import type { Expression } from 'estree';
import type { Element, ElementContent, Root as HtmlRoot } from 'hast';
import type { Code, Heading, Image, Link, ListItem, Node, Parents, Root, RootContent } from 'mdast';
import type { MdxFlowExpression } from 'mdast-util-mdx';
import { defaultHandlers, toHast, type Handlers, type State } from 'mdast-util-to-hast';
import type { ContainerDirective } from 'satteri';
import { warningAt } from '../problem.ts';
import { expressionOf } from '../script/constants.ts';
import type { Value } from '../script/scope.ts';
import { holdsLine, isTagName, type JsxElement } from '../syntax/nodes.ts';
import { collect } from '../syntax/walk.ts';
import { fileOf, placeOf, type PageContext, type SourceFile } from './context.ts';
import { convertJsx } from './jsx.ts';
import { packageTabs } from './package-tabs.ts';
import { element, elementsOf, hasRole, textOf } from './roles.ts';

function convertDirective(state: State, node: ContainerDirective, keywords: string[], page: PageContext): Element {
  const children = state.all(node);
  const type = keywords.find((keyword) => keyword.toLowerCase() === node.name.toLowerCase());
  if (node.data?.hName) return state.applyData(node, element('div', children));
  if (!type) {
    const match = nearest(node.name, keywords);
    const message = `":::${node.name}" is not a known admonition, so its content shows without a frame.`;
    const remedy = match ? `Did you mean ":::${match}"?` : 'Add it to docs({ admonitions: { keywords } }).';
    page.report(warningAt(placeOf(node), message, remedy));
    return element('div', children);
  }
  const [first] = node.children;
  const [label] = children;
  // A title is passed as HTML, so one that holds a component stays a paragraph.
  if (first?.type === 'paragraph' && first.data?.directiveLabel && label?.type === 'element' && !hasRole(label)) {
    label.data = { role: { kind: 'title' } };
  }
  const { id, class: className, title } = node.attributes ?? {};
  const props = { type, title: title ?? undefined };
  const admonition = element('div', children, { kind: 'component', component: 'Admonition', props });
  if (!id && !className) return admonition;
  return element('div', [admonition], undefined, { id: id ?? undefined, className: className?.split(' ') });
}

function convertCode(state: State, node: Code, page: PageContext): Element {
  if (node.lang === 'mermaid' && page.components.includes('Mermaid')) {
    return element('div', [], { kind: 'component', component: 'Mermaid', props: { source: node.value } });
  }
  if (node.lang === 'mermaid') {
    const remedy = 'Install the package "mermaid" to have it drawn. A running dev server then needs a restart.';
    page.report(warningAt(placeOf(node), 'This diagram shows as code.', remedy));
  }
  return { ...defaultHandlers.code(state, node), data: { role: { kind: 'code', node } } };
}

/** A task's checkbox needs a name. */
function convertListItem(state: State, node: ListItem, parent?: Parents): Element {
  const item = defaultHandlers.listItem(state, node, parent);
  if (typeof node.checked !== 'boolean') return item;
  const box = elementsOf(item).find(({ tagName }) => tagName === 'input');
  if (box) box.properties.ariaLabel = textOf(item).trim().split('\n')[0];
  return item;
}

function convertTarget(state: State, node: Link | Image): Element {
  const made = node.type === 'link' ? defaultHandlers.link(state, node) : defaultHandlers.image(state, node);
  return { ...made, data: { markdown: { node, url: made.properties.href ?? made.properties.src } } };
}

function markHidden(node: ElementContent): void {
  node.data = { ...node.data, isHidden: true };
  if (node.type === 'element') node.children.forEach(markHidden);
}

function convertChildren(state: State, node: JsxElement): ElementContent[] {
  if (!node.children.some(({ data }) => data?.isHidden)) return state.all(node);
  return node.children.flatMap((child) => {
    const converted = [state.one(child, node) ?? []].flat();
    if (child.data?.isHidden) converted.forEach(markHidden);
    return converted;
  });
}

/** `values` are the expressions that are left for the page's script. */
export function toHtmlTree(
  markdown: Root,
  sources: SourceFile[],
  page: PageContext,
  admonitions: string[],
): { tree: HtmlRoot; values: Value[] } {
  const values: Value[] = [];

  function addValue(node: Node, code: Expression): number {
    values.push({ scope: fileOf(sources, node), expression: code, place: placeOf(node) });
    return values.length - 1;
  }

  function jsx(state: State, node: JsxElement): ElementContent[] {
    const source = fileOf(sources, node);
    const children = convertChildren(state, node);
    // In HTML, unlike in JSX, elements on lines of their own keep the space between them, as badges need.
    const isHtmlBlock = !source.isStrict && node.type === 'mdxJsxFlowElement' && isTagName(node.name ?? '');
    const content = isHtmlBlock && !holdsLine(node) ? state.wrap(children) : children;
    return convertJsx(node, content, source, page, (code) => addValue(node, code));
  }
  function expression(_: State, node: MdxFlowExpression): ElementContent[] {
    const code = expressionOf(node.data?.estree);
    return code ? [element('span', [], { kind: 'value', value: addValue(node, code) })] : [];
  }
  const handlers: Handlers = {
    root: (state) => defaultHandlers.root(state, markdown) as Element,
    mdxJsxFlowElement: jsx,
    mdxJsxTextElement: jsx,
    mdxFlowExpression: expression,
    mdxTextExpression: expression,
    containerDirective: (state, node: ContainerDirective) => convertDirective(state, node, admonitions, page),
    code: (state, node: Code) =>
      packageTabs(node, page, (code) => convertCode(state, code, page)) ?? convertCode(state, node, page),
    listItem: convertListItem,
    link: convertTarget,
    image: convertTarget,
    heading: (state, node: Heading) => ({
      ...defaultHandlers.heading(state, node),
      data: { role: { kind: 'heading', alias: node.data?.alias } },
    }),
  };
  // The library searches the tree that it is given for definitions, which takes as long as the conversion itself.
  const definitions = collect(
    markdown,
    (node): node is RootContent => node.type === 'definition' || node.type === 'footnoteDefinition',
  );
  return {
    tree: toHast({ type: 'root', children: definitions }, { handlers, allowDangerousHtml: true }) as HtmlRoot,
    values,
  };
}
