/**
 * Finds an element again after its page has been drawn afresh. It goes by what the element says, since generated ids
 * and the wrappers around it differ between a prerendered page and one that the router has drawn.
 */
export type ElementAddress = [tag: string, label: string, index: number];

const LABEL_LENGTH = 40;

function labelOf(element: Element): string {
  const attribute = element.getAttribute('href') ?? element.getAttribute('aria-label') ?? element.getAttribute('name');
  return attribute ?? element.textContent.slice(0, LABEL_LENGTH);
}

const namesakes = (tag: string, label: string): Element[] =>
  [...document.getElementsByTagName(tag)].filter((element) => labelOf(element) === label);

export function addressOf(element: Element): ElementAddress {
  const label = labelOf(element);
  return [element.localName, label, namesakes(element.localName, label).indexOf(element)];
}

export const elementAt = ([tag, label, index]: ElementAddress): HTMLElement | undefined =>
  namesakes(tag, label)[index] as HTMLElement | undefined;
