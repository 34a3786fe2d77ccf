import { useEffect, useRef, type RefObject } from 'react';

/** Closes a `details` element on an outside click, touch or focus, on Escape, and when one of its links is followed. */
export function useDismiss(): RefObject<HTMLDetailsElement | null> {
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function dismiss(event: Event): void {
      const details = ref.current;
      if (!details?.open) return;
      const target = event.target as Element;
      const inside = details.contains(target);
      if (event.type === 'keydown') {
        if ((event as KeyboardEvent).key !== 'Escape') return;
        if (inside) details.querySelector('summary')!.focus();
      } else if (inside && !(event.type === 'click' && target.closest('a'))) return;
      details.open = false;
    }
    const types = ['pointerdown', 'touchstart', 'focusin', 'click', 'keydown'];
    for (const type of types) document.addEventListener(type, dismiss, { passive: true });
    return () => types.forEach((type) => document.removeEventListener(type, dismiss));
  }, []);
  return ref;
}
