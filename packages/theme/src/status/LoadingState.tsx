import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { useDelayed } from '../shared/useDelayed.ts';

export interface LoadingStateProps {
  /** Shows this error's message in place of the spinner. */
  error?: Error;
  /** With it, an error has a Retry button. */
  onRetry?(): void;
}

const SPINNER_DELAY_MS = 200;

/**
 * Takes the place of content that is loading. It is empty for 200 ms, so that a quick answer causes no flicker, and
 * then shows a spinner.
 */
export function LoadingState({ error, onRetry }: LoadingStateProps): ReactNode {
  const labels = useLabels();
  const late = useDelayed(!error, SPINNER_DELAY_MS);
  if (!error) {
    return (
      <div className="md-loading" role="status">
        {late && <span className="md-spinner" role="img" aria-label={labels.loading} />}
      </div>
    );
  }
  return (
    <div className="md-loading md-notice" data-tone="danger" role="alert">
      <span>{error.message}</span>
      {onRetry && (
        <button type="button" className="md-button" onClick={onRetry}>
          {labels.retry}
        </button>
      )}
    </div>
  );
}
