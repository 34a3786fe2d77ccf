import { useEffect, useRef, type RefObject } from 'react';

/** The arrow keys, Home and End move among the links, where they would scroll the page. */
function moveAmongLinks(details: HTMLDetailsElement, event: KeyboardEvent): void {
  const links = [...details.querySelectorAll<HTMLElement>('a[href]')];
  const index = links.indexOf(event.target as HTMLElement);
  // A negative index counts from the end, so the up arrow leads from the summary or the first link to the last one.
  const targets: Record<string, number> = { ArrowDown: index + 1, ArrowUp: Math.max(index, 0) - 1, Home: 0, End: -1 };
  const target = targets[event.key];
  const isField = (event.target as Element).matches('input, select, textarea');
  if (target === undefined || isField || event.altKey || event.metaKey) return;
  event.preventDefault();
  links.at(target % links.length)?.focus();
}

function close(details: HTMLDetailsElement): void {
  // The focus would be lost with the list that holds it.
  if (details.contains(document.activeElement)) details.querySelector('summary')!.focus({ preventScroll: true });
  details.open = false;
}

function handle(details: HTMLDetailsElement, event: Event): void {
  const target = event.target as Element;
  const isInside = details.contains(target);
  if (event instanceof KeyboardEvent) {
    if (event.key === 'Escape') close(details);
    else if (isInside) moveAmongLinks(details, event);
  } else if (!isInside) details.open = false;
  else if (event.type === 'click' && target.closest('a')) close(details);
}

/**
 * Makes a dropdown of a `details` element. It closes on an outside click, touch or focus, on Escape, and when one of
 * its links is followed.
 */
export function useDropdown(): RefObject<HTMLDetailsElement | null> {
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function listener(event: Event): void {
      if (ref.current?.open) handle(ref.current, event);
    }
    const types = ['pointerdown', 'touchstart', 'focusin', 'click', 'keydown'];
    for (const type of types) document.addEventListener(type, listener, { passive: type !== 'keydown' });
    return () => types.forEach((type) => document.removeEventListener(type, listener));
  }, []);
  return ref;
}
