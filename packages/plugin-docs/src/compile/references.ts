import type { Definition, Parent, Root, RootContent } from 'mdast';
import { collect, rewrite } from '../syntax/walk.ts';

/** Makes each `[text][name]` a plain link, so that a partial's definitions and the page's do not meet. */
export function inlineReferences(tree: Root): void {
  const found = collect(tree, (node): node is Definition => node.type === 'definition');
  const definitions = new Map(found.toReversed().map((definition) => [definition.identifier, definition]));
  if (definitions.size === 0) return;
  rewrite(tree, function visit(node): RootContent[] | undefined {
    if (node.type === 'definition') return [];
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
    const { url, title, position } = definitions.get(node.identifier)!;
    if (node.type === 'imageReference') return [{ type: 'image', url, title, alt: node.alt, position }];
    rewrite<Parent>(node, visit);
    return [{ type: 'link', url, title, children: node.children, position }];
  });
}
