import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';

export interface CrashScreenProps {
  /** What was thrown. Its message is shown, followed by those of its causes. */
  error: unknown;
  /** Renders the page again. */
  onTryAgain(): void;
}

function messagesOf(error: unknown): string[] {
  // The chain is a set, because causes can form a loop. Iterating it also visits what is added on the way.
  const chain = new Set([error]);
  for (const link of chain) if (link instanceof Error && link.cause !== undefined) chain.add(link.cause);
  return [...chain].map((link) => (link instanceof Error ? link.message : String(link)));
}

/** What `Layout` shows in place of a page that has thrown an error. */
export function CrashScreen({ error, onTryAgain }: CrashScreenProps): ReactNode {
  const labels = useLabels();
  return (
    <main className="md-page md-prose md-status">
      <title>{labels.crashTitle}</title>
      <h1>{labels.crashed}</h1>
      <pre role="alert">{messagesOf(error).join(`\n\n${labels.cause} `)}</pre>
      <button type="button" className="md-button" data-primary onClick={onTryAgain}>
        {labels.tryAgain}
      </button>
    </main>
  );
}
