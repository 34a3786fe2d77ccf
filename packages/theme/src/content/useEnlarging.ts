import { useEffect, type RefObject } from 'react';
import { useTheme } from '../provider/context.ts';

// The pictures are images, diagrams, and inline drawings that say they are images, which an icon does not. A picture
// within a link or a control is left out, because a click on it has a meaning already.
const PICTURES = '.md-prose :is(img, svg[role=img]:not(.md-diagram *), .md-diagram):not(:is(a, button, summary) *)';

/** Lets the reader enlarge the page's images and diagrams. The code is fetched only for a page that has one. */
export function useEnlarging(content: RefObject<HTMLElement | null>): void {
  const { labels, location } = useTheme();
  useEffect(() => {
    const root = content.current;
    if (!root) return undefined;
    const controller = new AbortController();
    const { signal } = controller;

    function prepare(pictures: Element[]): void {
      if (pictures.length === 0) return;
      import('./enlarge.ts').then(
        (module) => {
          if (signal.aborted) return;
          for (const picture of pictures) module.makeEnlargeable(picture, labels, signal);
        },
        (error: unknown) => console.warn('Images cannot be enlarged.', error),
      );
    }

    prepare([...root.querySelectorAll(PICTURES)]);
    // An image's size is known once it has loaded, and a component may add one later.
    const onLoad = ({ target }: Event): void => prepare([target as Element].filter((image) => image.matches(PICTURES)));
    root.addEventListener('load', onLoad, { capture: true, signal });
    return () => controller.abort();
  }, [content, labels, location.pathname]);
}
