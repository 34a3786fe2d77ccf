import type { Expression, ObjectExpression } from 'estree';
import type { JsxElement } from '../syntax/nodes.ts';
import { constantOf, expressionOf } from './constants.ts';
import type { Place } from '../problem.ts';
import type { Resolver, Scope } from './scope.ts';

export interface Props {
  known: Record<string, unknown>;
  /** The props that need code. */
  computed?: ObjectExpression;
}

/** An element's attributes as one object. */
export function propsExpression({ attributes }: Pick<JsxElement, 'attributes'>): ObjectExpression {
  const properties = attributes.flatMap((attribute): ObjectExpression['properties'] => {
    if (attribute.type === 'mdxJsxExpressionAttribute') {
      return (expressionOf(attribute.data?.estree) as ObjectExpression).properties;
    }
    const given = attribute.value ?? true;
    const value: Expression | undefined =
      typeof given === 'object' ? expressionOf(given.data?.estree) : { type: 'Literal', value: given };
    const key = { type: 'Literal', value: attribute.name } as const;
    return value
      ? [{ type: 'Property', kind: 'init', key, value, computed: false, method: false, shorthand: false }]
      : [];
  });
  return { type: 'ObjectExpression', properties };
}

export function readProps(
  element: Pick<JsxElement, 'attributes'>,
  scope: Scope,
  place: Place,
  resolver: Resolver,
): Props {
  const known: [string, unknown][] = [];
  const properties: ObjectExpression['properties'] = [];
  let followsSpread = false;
  for (const property of propsExpression(element).properties) {
    // What follows a spread must win over it, and computed props win over known ones.
    followsSpread ||= property.type === 'SpreadElement';
    const entry = followsSpread ? undefined : constantOf(property, scope, place, resolver);
    if (entry) known.push(entry.value as [string, unknown]);
    else properties.push(property);
  }
  const computed = properties.length > 0 ? ({ type: 'ObjectExpression', properties } as const) : undefined;
  return { known: Object.fromEntries(known), computed };
}
