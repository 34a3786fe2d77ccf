import type { Element, Root } from 'hast';
import { elementsOf, hasRole } from './roles.ts';

export interface Title {
  h1: Element;
  /** It left the body, for the layout to draw. Otherwise the layout must draw no title of its own. */
  isTaken: boolean;
}

/** The page's first heading, if that is of level 1. It stays where it is if it is nested or holds a component. */
export function takeTitle(tree: Root, staysInPlace?: boolean): Title | undefined {
  for (const node of elementsOf(tree)) {
    if (!/^h[1-6]$/.test(node.tagName)) continue;
    if (node.tagName !== 'h1') break;
    const index = tree.children.indexOf(node);
    const isTaken = index >= 0 && !staysInPlace && node.data?.role?.kind === 'heading' && !node.children.some(hasRole);
    if (isTaken) tree.children.splice(index, 1);
    return { h1: node, isTaken };
  }
  return undefined;
}
