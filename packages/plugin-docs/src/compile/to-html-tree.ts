import { nearest } from '@mapdocs/core';
import type { ElementContent, Root as HtmlRoot } from 'hast';
import type { Code, Heading, ListItem, Parents, Root } from 'mdast';
import type { MdxFlowExpression } from 'mdast-util-mdx';
import { defaultHandlers, toHast, type Handlers, type State } from 'mdast-util-to-hast';
import { describeBlock } from '../code/block.ts';
import { expressionOf } from '../script/evaluate.ts';
import { holdsText, type JsxElement } from '../script/props.ts';
import type { ContainerDirective } from 'satteri';
import type { Compilation } from './compilation.ts';
import { convertJsx } from './jsx.ts';
import { element, elementsOf, hasRole, textOf } from './roles.ts';

function convertDirective(page: Compilation, state: State, node: ContainerDirective): ElementContent {
  const children = state.all(node);
  const { admonitions } = page.settings;
  const type = admonitions.find((keyword) => keyword.toLowerCase() === node.name.toLowerCase());
  if (node.data?.hName) return state.applyData(node, element('div', children));
  if (!type) {
    const match = nearest(node.name, admonitions);
    const remedy = match ? `Did you mean ":::${match}"?` : 'Add it to docs({ admonitions: { keywords } }).';
    page.warn(
      page.placeOf(node),
      `":::${node.name}" is not a known admonition, so its content shows without a frame.`,
      remedy,
    );
    return element('div', children);
  }
  const [first] = node.children;
  const [title] = children;
  // A title is passed as HTML, so one that holds a component stays a paragraph.
  if (first?.type === 'paragraph' && first.data?.directiveLabel && title?.type === 'element' && !hasRole(title))
    title.data = { role: { kind: 'title' } };
  const admonition = element('div', children, {
    kind: 'component',
    component: 'Admonition',
    props: { type, title: node.attributes?.title ?? undefined },
  });
  const { id, class: className } = node.attributes ?? {};
  return id || className
    ? element('div', [admonition], undefined, { id: id ?? undefined, className: className?.split(' ') })
    : admonition;
}

function convertCode(page: Compilation, state: State, node: Code): ElementContent {
  if (node.lang === 'mermaid' && page.context.components.includes('Mermaid')) {
    return element('div', [], { kind: 'component', component: 'Mermaid', props: { source: node.value } });
  }
  if (node.lang === 'mermaid') {
    page.warn(page.placeOf(node), 'This diagram shows as code.', 'Install the package "mermaid" to have it drawn.');
  }
  const pre = defaultHandlers.code(state, node);
  const block = describeBlock(node.value, node.lang, node.meta, node.data?.notes);
  pre.data = { role: { kind: 'code', block, search: node.data?.search } };
  return pre;
}

/** A task's checkbox needs a name. */
function convertListItem(state: State, node: ListItem, parent?: Parents): ElementContent {
  const item = defaultHandlers.listItem(state, node, parent);
  if (typeof node.checked !== 'boolean') return item;
  const box = [...elementsOf(item)].find(({ tagName }) => tagName === 'input');
  if (box) box.properties.ariaLabel = textOf(item).trim().split('\n')[0];
  return item;
}

export function toHtmlTree(page: Compilation, tree: Root): HtmlRoot {
  function jsx(state: State, node: JsxElement): ElementContent[] {
    const children = state.all(node);
    // Elements on lines of their own, such as badges, keep the space between them.
    const isSpaced = node.type === 'mdxJsxFlowElement' && /^[a-z]/.test(node.name ?? '') && !holdsText(node);
    return convertJsx(page, node, isSpaced ? state.wrap(children) : children);
  }
  function expression(_: State, node: MdxFlowExpression): ElementContent[] {
    const code = expressionOf(node.data?.estree);
    if (!code) return [];
    const value = page.values.push({ scope: page.scopeOf(node), expression: code, place: page.placeOf(node) }) - 1;
    return [element('span', [], { kind: 'value', value })];
  }
  const handlers: Handlers = {
    mdxJsxFlowElement: jsx,
    mdxJsxTextElement: jsx,
    mdxFlowExpression: expression,
    mdxTextExpression: expression,
    containerDirective: (state, node: ContainerDirective) => convertDirective(page, state, node),
    code: (state, node: Code) => convertCode(page, state, node),
    listItem: convertListItem,
    heading: (state, node: Heading) => ({
      ...defaultHandlers.heading(state, node),
      data: { role: { kind: 'heading' } },
    }),
  };
  return toHast(tree, { handlers, allowDangerousHtml: true }) as HtmlRoot;
}
