import { useEffect, useState, type RefObject } from 'react';

/** The bar hides while the reader scrolls down past its height. It comes back on the way up and at the page's end. */
export function useHideOnScroll(bar: RefObject<HTMLElement | null>, enabled: boolean): boolean {
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    if (!enabled) return undefined;
    let last = scrollY;
    function onScroll(): void {
      if (scrollY === last) return;
      const height = bar.current?.offsetHeight ?? 0;
      const nearEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - height;
      setHidden(scrollY > last && scrollY > height && !nearEnd);
      last = scrollY;
    }
    addEventListener('scroll', onScroll, { passive: true });
    return () => removeEventListener('scroll', onScroll);
  }, [bar, enabled]);
  return enabled && hidden;
}
