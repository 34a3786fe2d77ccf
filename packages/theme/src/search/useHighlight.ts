import { useEffect } from 'react';
import { useTheme } from '../provider/context.ts';

/** Marks the terms of the URL's `_highlight` parameters in the section that it leads to, or else in the whole page. */
export function useHighlight(): void {
  const { pathname, search, hash } = useTheme().location;
  useEffect(() => {
    const terms = new URLSearchParams(search).getAll('_highlight');
    const content = document.getElementById('md-content');
    if (terms.length === 0 || !content) return undefined;
    let isCurrent = true;
    let unmark: (() => void) | undefined;
    import('./on-demand.ts').then(
      (module) => {
        if (isCurrent) unmark = module.markTerms(content, terms, hash);
      },
      (error: unknown) => console.warn('The search terms could not be marked.', error),
    );
    return () => {
      isCurrent = false;
      unmark?.();
    };
  }, [pathname, search, hash]);
}
