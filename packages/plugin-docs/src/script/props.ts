import type { Expression, ObjectExpression } from 'estree';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import type { Compilation } from '../compile/compilation.ts';
import { evaluate, expressionOf } from './evaluate.ts';

export type JsxElement = MdxJsxFlowElement | MdxJsxTextElement;

export interface Props {
  known: Record<string, unknown>;
  /** The props that need code. */
  computed?: ObjectExpression;
}

export const isJsx = (node: { type: string }): node is JsxElement =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

/** An element on a line of its own is a block, but may still hold only text. */
export const holdsText = ({ children }: JsxElement): boolean =>
  children.some(({ type }: { type: string }) => /^(text|inlineCode|strong|emphasis|link|image)$/.test(type));

export function readProps(page: Compilation, node: JsxElement): Props {
  const known = new Map<string, unknown>();
  const properties: ObjectExpression['properties'] = [];
  const compute = (name: string, value: Expression) => {
    const key = { type: 'Literal', value: name } as const;
    properties.push({ type: 'Property', kind: 'init', key, value, computed: false, method: false, shorthand: false });
  };
  let followsSpread = false;

  for (const attribute of node.attributes) {
    if (attribute.type === 'mdxJsxExpressionAttribute') {
      properties.push(...(expressionOf(attribute.data?.estree) as ObjectExpression).properties);
      followsSpread = true;
      continue;
    }
    const { name, value } = attribute;
    const isCode = typeof value === 'object' && value !== null;
    if (isCode && value.value.includes('useCurrentSidebarCategory()') && node.name === 'DocCardList') {
      if (!/^\s*useCurrentSidebarCategory\(\)\??\.items\s*$/.test(value.value)) {
        const remedy = 'To show only some, list them: items={[{ label, href }]}.';
        page.warn(page.placeOf(node), 'This list shows all the items of its category.', remedy);
      }
      continue;
    }
    const expression = isCode ? expressionOf(value.data?.estree) : ({ type: 'Literal', value: value ?? true } as const);
    if (!expression) continue;
    // What follows a spread must win over it, and computed props win over known ones.
    const result = followsSpread ? undefined : evaluate(page, page.scopeOf(node), expression, page.placeOf(node));
    if (result) known.set(name, result.value);
    else compute(name, expression);
  }
  const computed = properties.length > 0 ? ({ type: 'ObjectExpression', properties } as const) : undefined;
  return { known: Object.fromEntries(known), computed };
}
