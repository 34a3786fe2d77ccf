import type { JsonObject } from '@mapdocs/core';
import type { Root, RootContent } from 'hast';
import { inlineHtml } from './body.ts';
import { elementsOf, hasRole, textOf } from './roles.ts';
import { oneLine } from './sections.ts';

export interface Title {
  text: string;
  /** For the layout: the heading to draw, or that it must draw none, since the body holds it. */
  props: JsonObject;
}

const isText = (node: RootContent): boolean =>
  node.type === 'element' && /^(p|[ou]l|pre|table)$/.test(node.tagName) && textOf(node).trim() !== '';

/**
 * Takes the page's first heading out of the tree, if it is of level 1. It stays where it is if it is nested, follows
 * text, holds a component or has attributes that the layout would lose.
 */
export function takeTitle(tree: Root, staysInPlace?: boolean): Title | undefined {
  const h1 = elementsOf(tree).find(({ tagName, data }) => /^h[1-6]$/.test(tagName) && !data?.isHidden);
  if (h1?.tagName !== 'h1') return undefined;
  const text = oneLine(textOf(h1));
  const index = tree.children.indexOf(h1);
  const leads = index >= 0 && !tree.children.slice(0, index).some(isText);
  const { id, ...attributes } = h1.properties;
  const isSimple = h1.data?.role?.kind === 'heading' && !h1.children.some(hasRole) && !Object.keys(attributes).length;
  if (staysInPlace || !leads || !isSimple) return { text, props: { hideTitle: true } };
  tree.children.splice(index, 1);
  return { text, props: { heading: { html: inlineHtml(h1.children), id: String(id) } } };
}
