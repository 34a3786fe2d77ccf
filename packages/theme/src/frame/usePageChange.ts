import { useEffect, useRef, type RefObject } from 'react';
import type { ThemeLocation } from '../provider/context.ts';
import { announce } from '../shared/copy.ts';
import { hashTarget } from '../shared/paths.ts';

/** Reading starts at the article if a table of contents or breadcrumbs stand before it, and otherwise at the top. */
export const startOfText = (content: HTMLElement): HTMLElement =>
  content.querySelector('nav ~ .md-column > article, .md-doc-head ~ article') ?? content;

/** Moves the focus, and so a screen reader's position, to an element that need not be focusable. */
export function moveFocus(target: HTMLElement): void {
  if (target.tabIndex < 0) target.setAttribute('tabindex', '-1');
  target.focus({ preventScroll: true });
}

/** Does for a client-side navigation what a browser does for a new document: moves the focus and says the title. */
export function usePageChange(content: RefObject<HTMLElement | null>, { pathname, search, hash }: ThemeLocation): void {
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    announce(document.title);
    const focused = document.activeElement;
    // The new page may have focused a field of its own.
    if (!content.current || (focused?.matches('input') && content.current.contains(focused))) return;
    moveFocus(hashTarget() ?? startOfText(content.current));
  }, [content, pathname]);

  // A search hit on the same page takes the focus from the search box, and Tab should go on from the section.
  useEffect(() => {
    const target = hash && hashTarget();
    if (target && document.activeElement === document.body) moveFocus(target);
  }, [search, hash]);
}
