import { useEffect, useState, type ComponentType } from 'react';
import { useDelayed } from '../shared/useDelayed.ts';
import type { SuggestionsProps } from './Suggestions.tsx';

const DEADLINE_MS = 10_000;

interface SuggestionsCode {
  Suggestions?: ComponentType<SuggestionsProps>;
  hasFailed: boolean;
}

/** Loads the popup whenever it becomes wanted, until that has worked. */
export function useSuggestionsCode(isWanted: boolean): SuggestionsCode {
  const [code, setCode] = useState<SuggestionsCode>();
  const isLate = useDelayed(isWanted && !code, DEADLINE_MS);
  useEffect(() => {
    if (!isWanted) return;
    import('./on-demand.ts').then(
      (loaded) => setCode({ Suggestions: loaded.Suggestions, hasFailed: false }),
      () => setCode({ hasFailed: true }),
    );
  }, [isWanted]);
  return code ?? { hasFailed: isLate };
}
