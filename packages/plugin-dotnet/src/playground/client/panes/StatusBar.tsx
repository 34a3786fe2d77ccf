import type { ReactNode } from 'react';
import { fill, type Labels } from '../../shared/labels.ts';
import type { SessionState } from '../compiler/state.ts';
import { useWords } from '../words.ts';

interface StatusBarProps {
  state: SessionState;
  /** The bytes of the whole download. */
  size: number;
  onLoad(): void;
}

function describe({ phase, checked, run }: SessionState, labels: Labels): { text: string; tone?: string } {
  if (phase === 'downloadFailed' || phase === 'startFailed') return { text: labels[phase], tone: 'danger' };
  if (phase === 'waiting') return { text: labels.idle };
  if (phase === 'downloading') return { text: labels.downloading, tone: 'info' };
  // The first result takes as long as the start itself.
  if (phase === 'starting' || !checked) return { text: labels.starting, tone: 'info' };
  if (run?.status === 'running') return { text: labels.running, tone: 'info' };
  if (!checked.answer) return { text: labels.idle, tone: 'danger' };
  const { diagnostics } = checked.answer;
  const count = (severity: string): number => diagnostics.filter((mark) => mark.severity === severity).length;
  const errors = count('error');
  const warnings = count('warning');
  const text = fill(labels.ready, { errors, warnings });
  if (errors > 0) return { text, tone: 'danger' };
  return { text, tone: warnings > 0 ? 'warning' : 'success' };
}

export function StatusBar({ state, size, onLoad }: StatusBarProps): ReactNode {
  const { labels, megabytes } = useWords();
  const { phase, loaded } = state;
  const { text, tone } = describe(state, labels);
  const sizes = { loaded: megabytes(loaded), size: megabytes(size) };
  const offers: Partial<Record<typeof phase, string>> = {
    waiting: fill(labels.load, sizes),
    downloadFailed: labels.retry,
    startFailed: labels.retry,
  };
  return (
    <div className="playground-status" data-tone={tone ?? 'none'}>
      <span role="status">{text}</span>
      {phase === 'downloading' && (
        <>
          <progress value={loaded} max={size} aria-label={labels.downloading} />
          <span>{fill(labels.progress, sizes)}</span>
        </>
      )}
      {offers[phase] && (
        <button type="button" className="md-button" onClick={onLoad}>
          {offers[phase]}
        </button>
      )}
    </div>
  );
}
