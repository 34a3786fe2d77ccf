import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { LoadingState } from '../status/LoadingState.tsx';

export function SearchFailure({ onRetry }: { onRetry(): void }): ReactNode {
  const { searchFailed, searchFailedHelp } = useLabels();
  return <LoadingState error={new Error(`${searchFailed} ${searchFailedHelp}`)} onRetry={onRetry} />;
}
