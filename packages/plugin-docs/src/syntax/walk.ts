import type { Nodes, Parent, RootContent } from 'mdast';

/** Calls `visit` on every node below `parent`, in document order. What it returns takes the node's place, unvisited. */
export function rewrite(parent: Parent, visit: (node: RootContent) => RootContent[] | undefined | void): void {
  let result: RootContent[] | undefined;
  parent.children.forEach((child, index) => {
    const replacement = visit(child);
    if (!replacement && 'children' in child) rewrite(child, visit);
    if (replacement) result ??= parent.children.slice(0, index);
    for (const node of result ? (replacement ?? [child]) : []) result!.push(node);
  });
  if (result) parent.children = result;
}

export function collect<Found extends RootContent>(
  tree: Nodes & Parent,
  test: (node: RootContent) => node is Found,
): Found[] {
  const found: Found[] = [];
  rewrite(tree, (node) => void (test(node) && found.push(node)));
  return found;
}
