import { useEffect, useRef, type RefObject } from 'react';
import { announce } from '../shared/copy.ts';
import { hashTarget } from '../shared/paths.ts';

/** Does for a client-side navigation what a browser does for a new document: moves the focus and says the title. */
export function usePageChange(content: RefObject<HTMLElement | null>, pathname: string): void {
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    announce(document.title);
    const focused = document.activeElement;
    // The new page may have focused a field of its own.
    if (focused?.matches('input') && content.current?.contains(focused)) return;
    const target = hashTarget() ?? content.current;
    if (target && target.tabIndex < 0) target.setAttribute('tabindex', '-1');
    target?.focus({ preventScroll: true });
  }, [content, pathname]);
}
