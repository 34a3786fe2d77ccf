import { useEffect, useState, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';

const DELAY_MS = 200;
const MINIMUM = 0.08;
const SPEED_MS = 200;
const TRICKLE_RATE = 0.02;
const TRICKLE_MS = 800;
/** Only the page's arrival fills the bar. */
const CEILING = 0.99;

/** Appears when `active` has lasted a moment, creeps forward, and fills and fades when `active` ends. */
export function ProgressBar({ active }: { active: boolean }): ReactNode {
  const labels = useLabels();
  const [progress, setProgress] = useState(0);

  useEffect(() => {
    let timer: number;
    function advance(value: number): void {
      setProgress(value);
      timer = window.setTimeout(advance, TRICKLE_MS, Math.min(value + Math.random() * TRICKLE_RATE, CEILING));
    }
    if (active) timer = window.setTimeout(advance, DELAY_MS, MINIMUM);
    else timer = window.setTimeout(setProgress, 2 * SPEED_MS, 0);
    return () => {
      clearTimeout(timer);
      if (!active) setProgress(0);
    };
  }, [active]);

  if (!progress) return null;
  const shown = active ? progress : 1;
  return (
    <div
      className="md-progress"
      data-md-frame=""
      role="progressbar"
      aria-label={labels.loading}
      aria-valuenow={Math.round(shown * 100)}
      style={{
        scale: `${shown} 1`,
        opacity: active ? 1 : 0,
        transition: `scale ${SPEED_MS}ms, opacity ${SPEED_MS}ms ${SPEED_MS}ms`,
      }}
    />
  );
}
