import type { Element, Root, RootContent } from 'hast';
import { elementsOf, hasRole, textOf } from './roles.ts';

export interface Title {
  h1: Element;
  /** It left the body, for the layout to draw. Otherwise the layout must draw no title of its own. */
  isTaken: boolean;
}

const isText = (node: RootContent): boolean =>
  node.type === 'element' && /^(p|[ou]l|pre|table)$/.test(node.tagName) && textOf(node).trim() !== '';

/** The page's first heading, if that is of level 1. It stays where it is if it is nested, follows text or holds a component. */
export function takeTitle(tree: Root, staysInPlace?: boolean): Title | undefined {
  for (const node of elementsOf(tree)) {
    if (!/^h[1-6]$/.test(node.tagName)) continue;
    if (node.tagName !== 'h1') break;
    const index = tree.children.indexOf(node);
    const leads = index >= 0 && !tree.children.slice(0, index).some(isText);
    const isTaken = leads && !staysInPlace && node.data?.role?.kind === 'heading' && !node.children.some(hasRole);
    if (isTaken) tree.children.splice(index, 1);
    return { h1: node, isTaken };
  }
  return undefined;
}
