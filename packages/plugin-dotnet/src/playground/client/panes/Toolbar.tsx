import { useNavigate } from '@mapdocs/core/client';
import { useEffect, useState, type ReactNode } from 'react';
import type { PageProps } from '../../shared/page-props.ts';
import { useWords } from '../words.ts';

interface ToolbarProps {
  starters: PageProps['starters'];
  /** The id of the example that the code started from. */
  example?: string;
  isRunning: boolean;
  onReset(): void;
  onShare(): Promise<boolean>;
  onRun(): void;
  onStop(): void;
}

const FEEDBACK_MS = 2500;

const ICONS = {
  reset: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5',
  share: 'M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1-1',
  copied: 'm5 12.5 4.5 4.5L19 7.5',
  run: 'M8 5.5v13l10.5-6.5z',
  stop: 'M7 7h10v10H7z',
};

function Action({ name, onClick }: { name: keyof typeof ICONS; onClick(): void }): ReactNode {
  const { labels } = useWords();
  const isPrimary = name === 'run' || name === 'stop';
  return (
    <button type="button" className="md-button" data-primary={isPrimary ? '' : undefined} onClick={onClick}>
      <svg className="md-icon" viewBox="0 0 24 24" aria-hidden>
        <path d={ICONS[name]} />
      </svg>
      <span aria-live={isPrimary ? undefined : 'polite'}>{labels[name]}</span>
    </button>
  );
}

export function Toolbar({ starters, example, isRunning, onReset, onShare, onRun, onStop }: ToolbarProps): ReactNode {
  const { labels } = useWords();
  const navigate = useNavigate();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), FEEDBACK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  const named = starters.filter(({ title }) => title);
  return (
    <div className="playground-toolbar">
      {named.length > 0 && (
        <select
          className="md-input"
          // The address decides what is chosen, so nothing may restore an earlier choice.
          autoComplete="off"
          aria-label={labels.starters}
          value={named.find(({ id }) => id === example)?.id ?? ''}
          onChange={(event) => navigate(`?example=${event.target.value}`)}
        >
          <option value="" disabled>
            {labels.starters}
          </option>
          {named.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
      <Action name="reset" onClick={onReset} />
      <Action name={isCopied ? 'copied' : 'share'} onClick={() => void onShare().then(setCopied)} />
      <Action name={isRunning ? 'stop' : 'run'} onClick={isRunning ? onStop : onRun} />
    </div>
  );
}
