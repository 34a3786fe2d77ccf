import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { useColorMode } from './color-mode.ts';

const SUN =
  'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-5v1.5m0 15V21m9-9h-1.5m-15 0H3m15.4-6.4-1.1 1.1M6.7 17.3l-1.1 1.1m12.8 0-1.1-1.1M6.7 6.7 5.6 5.6';
const MOON = 'M20 14.5A8.5 8.5 0 1 1 9.5 4 8 8 0 0 0 20 14.5';

export function ColorModeToggle(): ReactNode {
  const labels = useLabels();
  const { colorMode, setColorMode } = useColorMode();
  const dark = colorMode === 'dark';
  const label = dark ? labels.switchToLight : labels.switchToDark;
  return (
    <button
      type="button"
      className="md-icon-button md-needs-script"
      aria-label={label}
      title={label}
      onClick={() => setColorMode(dark ? 'light' : 'dark')}
    >
      {/* CSS picks the icon, so it is right before hydration. */}
      <svg className="md-icon" viewBox="0 0 24 24" aria-hidden>
        <path className="md-light-only" d={SUN} />
        <path className="md-dark-only" d={MOON} />
      </svg>
    </button>
  );
}
