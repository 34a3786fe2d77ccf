import { splitAtTerms } from './split-terms.ts';

const UNMARKED = 'nav, button, select, textarea, svg, script, style, mark';

const HEADING = 'h1, h2, h3, h4, h5, h6';

/** The text from the heading with that hash to the next heading, or all text if there is no such heading. */
function textsOf(root: Element, hash: string): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);

  const headings = [...root.querySelectorAll(HEADING)];
  const index = headings.findIndex(({ id }) => id && [id, encodeURI(id)].includes(hash.slice(1)));
  if (index < 0) return texts;
  const section = new Range();
  section.selectNodeContents(root);
  section.setStartBefore(headings[index]!);
  if (headings[index + 1]) section.setEndBefore(headings[index + 1]!);
  return texts.filter((text) => section.isPointInRange(text, 0));
}

/** Wraps the terms in `<mark>`, and returns a function that undoes it. */
export function markTerms(root: Element, terms: string[], hash: string): () => void {
  const undo = textsOf(root, hash).flatMap((node) => {
    const original = node.data;
    const pieces = splitAtTerms(original, terms);
    if (pieces.length === 1 || node.parentElement?.closest(UNMARKED)) return [];
    // One element, so that a flex or grid parent keeps its one item.
    const marked = document.createElement('span');
    marked.append(
      ...pieces.map((piece, index) =>
        index % 2 ? Object.assign(document.createElement('mark'), { textContent: piece }) : piece,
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
