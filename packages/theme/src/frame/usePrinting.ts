import { useEffect } from 'react';

/** Returns a function that puts the page back as it was. */
function prepareForPaper(): () => void {
  const { dataset } = document.documentElement;
  const mode = dataset.theme;
  const closed = document.querySelectorAll<HTMLDetailsElement>('.md-prose details:not([open], [name])');
  // A site's own dark colours are not limited to the screen, as the theme's are.
  if (mode === 'dark') dataset.theme = 'light';
  for (const details of closed) details.open = true;
  return () => {
    if (mode === 'dark') dataset.theme = mode;
    for (const details of closed) details.open = false;
  };
}

/** Prints in light colours, with every `details` open. */
export function usePrinting(): void {
  useEffect(() => {
    let undo: (() => void) | undefined;
    function setPrinting(isPrinting: boolean): void {
      undo?.();
      undo = isPrinting ? prepareForPaper() : undefined;
    }
    const controller = new AbortController();
    const { signal } = controller;
    addEventListener('beforeprint', () => setPrinting(true), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    // A browser's preview of the print styles sends only this event.
    matchMedia('print').addEventListener('change', ({ matches }) => setPrinting(matches), { signal });
    return () => controller.abort();
  }, []);
}
