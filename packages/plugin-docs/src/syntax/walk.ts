import type { Node, Parent } from 'unist';

type Child<Tree extends Parent> = Tree['children'][number];

/**
 * Calls `visit` on every node of a Markdown or HTML tree, in document order. A list that it returns takes the node's
 * place, and is not visited.
 */
export function rewrite<Tree extends Parent>(
  tree: Tree,
  visit: (node: Child<Tree>, parent: Parent) => Child<Tree>[] | undefined | void,
): void {
  let rewritten: Node[] | undefined;
  const { children } = tree;
  for (let index = 0; index < children.length; index++) {
    const child = children[index]!;
    const replacement = visit(child, tree);
    if (replacement) {
      rewritten ??= children.slice(0, index);
      for (const node of replacement) rewritten.push(node);
    } else {
      if ((child as Partial<Parent>).children) rewrite(child as Tree, visit);
      rewritten?.push(child);
    }
  }
  if (rewritten) tree.children = rewritten;
}

export function collect<Found extends Node>(tree: Parent, test: (node: Node) => node is Found): Found[] {
  const found: Found[] = [];
  rewrite(tree, (node) => {
    if (test(node)) found.push(node);
  });
  return found;
}
