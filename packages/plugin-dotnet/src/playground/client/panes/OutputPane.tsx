import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { Recording } from '../../shared/results.ts';
import type { Run } from '../compiler/state.ts';
import { useWords } from '../words.ts';

/** Before the first run, it shows what the unchanged example printed when it was checked. */
export function OutputPane({ run, recording }: { run?: Run; recording?: Recording }): ReactNode {
  const { labels, explain } = useWords();
  const heading = useId();
  const section = useRef<HTMLElement>(null);
  const { output = '', thrown } = run ?? recording ?? {};
  const hasText = output !== '' || thrown !== undefined;
  const status = run?.status;

  // On a phone, this pane is far below the button.
  useEffect(() => {
    if (status === 'ended') section.current!.scrollIntoView({ block: 'nearest' });
  }, [status]);

  const hints = { queued: labels.awaitingCompiler, running: labels.running, ended: labels.noOutput };
  return (
    <section ref={section} className="playground-output" aria-labelledby={heading}>
      <div className="playground-bar">
        <h2 id={heading}>{labels.output}</h2>
        {!run && hasText && <span className="md-badge">{labels.recorded}</span>}
      </div>
      <div className="playground-scroll" tabIndex={0} aria-live="polite" aria-busy={status === 'running'}>
        {run?.failure && (
          <p className="md-notice" data-tone="danger">
            {explain(run.failure)}
          </p>
        )}
        {hasText && (
          <pre dir="ltr">
            {output}
            {thrown && <samp>{`Unhandled exception. ${thrown.type}: ${thrown.message}`}</samp>}
          </pre>
        )}
        {!hasText && !run?.failure && <p className="playground-empty">{status ? hints[status] : labels.pressRun}</p>}
      </div>
    </section>
  );
}
