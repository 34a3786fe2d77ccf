import { splitAtTerms } from './split-terms.ts';

const UNMARKED = 'nav, button, select, textarea, svg, script, style, mark';

/** Wraps the terms in `<mark>`, and returns a function that undoes it. */
export function markTerms(root: Element, terms: string[]): () => void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);

  const undo = nodes.flatMap((node) => {
    const original = node.data;
    const pieces = splitAtTerms(original, terms);
    if (pieces.length === 1 || node.parentElement?.closest(UNMARKED)) return [];
    // One element, so that a flex or grid parent keeps its one item.
    const marked = document.createElement('span');
    marked.append(
      ...pieces.map((piece, at) =>
        at % 2 ? Object.assign(document.createElement('mark'), { textContent: piece }) : piece,
      ),
    );
    // React may own this node and expects to find it again, so it is emptied and not replaced.
    node.data = '';
    node.after(marked);
    return () => {
      marked.remove();
      node.data ||= original;
    };
  });
  return () => undo.forEach((restore) => restore());
}
