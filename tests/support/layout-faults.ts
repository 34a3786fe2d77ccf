/**
 * Runs in the browser, and lists what a reader would call broken: a page that scrolls sideways, and a control that
 * covers text. Text that scrolls sideways counts wherever it can be scrolled to.
 */
export function layoutFaults(): string[] {
  const faults: string[] = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push(`The page is ${root.scrollWidth} px wide.`);

  const isDrawn = (element: Element) => element.checkVisibility() && !element.closest('.md-visually-hidden, .md-skip');
  const controls = [...document.querySelectorAll('button, input, select, summary, .md-search > :is(kbd, svg)')]
    .filter(isDrawn)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));

  /** The nearest box that clips the element sideways. */
  function scrollerOf(element: Element | null): Element | undefined {
    if (!element || element === document.body) return undefined;
    return getComputedStyle(element).overflowX === 'visible' ? scrollerOf(element.parentElement) : element;
  }

  const overlap = (start: number, end: number, otherStart: number, otherEnd: number) =>
    Math.min(end, otherEnd) - Math.max(start, otherStart) > 1;

  const range = document.createRange();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (!text.data.trim()) continue;
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      for (const { element, box } of controls) {
        if (!overlap(line.top, line.bottom, box.top, box.bottom)) continue;
        if (element.contains(text) || !isDrawn(text.parentElement!)) continue;
        // The shortcut is drawn over the search field on purpose.
        if (element.matches('.md-search > input') && text.parentElement!.closest('kbd')) continue;
        const scroller = scrollerOf(text.parentElement);
        const passesUnder = scroller && !scroller.contains(element) && scroller.scrollWidth > scroller.clientWidth;
        const { left, right } = passesUnder ? scroller.getBoundingClientRect() : line;
        if (!overlap(left, right, box.left, box.right)) continue;
        faults.push(`"${element.ariaLabel ?? element.textContent}" covers "${text.data.slice(0, 40)}".`);
      }
    }
  }
  return [...new Set(faults)];
}
