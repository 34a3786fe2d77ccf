import { decode } from '../shared/paths.ts';
import { addressOf, elementAt, type ElementAddress } from './element-address.ts';

export interface ScrollPosition {
  top: number;
  /** The first text in the window and its distance from the top, which hold when what is above it changes height. */
  anchor?: { at: ElementAddress; offset: number };
}

/** A `nav` may stick to the window, and then says nothing of the position. */
const TEXT_BLOCKS = '[data-page] :is(h1, h2, h3, h4, p, li, tr, pre):not(nav *)';

export function positionAt(element: Element): ScrollPosition {
  return { top: scrollY, anchor: { at: addressOf(element), offset: element.getBoundingClientRect().top } };
}

export function isInWindow(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return height > 0 && top > -1 && top < innerHeight;
}

export function currentPosition(): ScrollPosition {
  const first = scrollY > 0 && [...document.querySelectorAll(TEXT_BLOCKS)].find(isInWindow);
  return first ? positionAt(first) : { top: scrollY };
}

export function scrollToPosition({ top, anchor }: ScrollPosition): void {
  const box = anchor && elementAt(anchor.at)?.getBoundingClientRect();
  const wanted = anchor && box?.height ? scrollY + box.top - anchor.offset : top;
  if (Math.abs(wanted - scrollY) >= 1) scrollTo({ top: wanted, behavior: 'instant' });
}

export function hashTarget(hash: string): HTMLElement | undefined {
  const id = decode(hash.slice(1));
  return id ? (document.getElementById(id) ?? document.getElementsByName(id)[0]) : undefined;
}

export function scrollToHash(hash: string): void {
  const target = hashTarget(hash);
  if (!target) return scrollTo({ top: 0, left: 0, behavior: 'instant' });
  for (let parent = target.parentElement; parent; parent = parent.parentElement) {
    if (parent instanceof HTMLDetailsElement) parent.open = true;
  }
  target.scrollIntoView({ behavior: 'instant' });
}
