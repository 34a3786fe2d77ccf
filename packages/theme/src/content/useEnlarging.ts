import { useEffect, type RefObject } from 'react';
import { useTheme } from '../provider/context.ts';

/** An inline drawing counts if it says that it is an image, which an icon does not. */
const PICTURES = '.md-prose :is(img, svg[role=img]:not(.md-diagram *), .md-diagram):not(:is(a, button, summary) *)';

/** Lets the reader enlarge the page's images and diagrams. The code is fetched only for a page that has one. */
export function useEnlarging(content: RefObject<HTMLElement | null>): void {
  const { labels, location } = useTheme();
  useEffect(() => {
    const root = content.current;
    if (!root) return undefined;
    const controller = new AbortController();
    const { signal } = controller;

    function offer(pictures: Element[]): void {
      if (pictures.length === 0) return;
      import('./enlarge.ts').then(
        (module) => signal.aborted || pictures.forEach((picture) => module.offerEnlarging(picture, labels, signal)),
        (error: unknown) => console.warn('Images cannot be enlarged.', error),
      );
    }

    offer([...root.querySelectorAll(PICTURES)]);
    // An image's size is known once it has loaded, and a component may add one later.
    const onLoad = ({ target }: Event): void => offer([target as Element].filter((image) => image.matches(PICTURES)));
    root.addEventListener('load', onLoad, { capture: true, signal });
    return () => controller.abort();
  }, [content, labels, location.pathname]);
}
