import { useEffect, useLayoutEffect } from 'react';
import { usePageState } from '../provider/context.ts';
import { setWrapped } from './code-actions.ts';

const codeBlocks = (): Element[] => [...document.querySelectorAll('.md-code')];

/** Wraps again the code blocks that were wrapped when the reader left the page. It draws nothing. */
export function WrappedCode(): null {
  const [wrapped, setIndexes] = usePageState<number[]>('wrapped code', []);

  useEffect(() => {
    function rememberWrapped({ target }: Event): void {
      if (!(target as Element).matches?.('.md-wrap')) return;
      setIndexes(codeBlocks().flatMap((block, index) => (block.hasAttribute('data-wrapped') ? [index] : [])));
    }
    // The window gets the click after the document, whose listener wraps the block.
    addEventListener('click', rememberWrapped);
    return () => removeEventListener('click', rememberWrapped);
  }, [setIndexes]);

  useLayoutEffect(() => {
    if (wrapped.length === 0) return;
    codeBlocks().forEach((block, index) => setWrapped(block, wrapped.includes(index)));
  }, [wrapped]);

  return null;
}
