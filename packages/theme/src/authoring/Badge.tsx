import type { ReactNode } from 'react';

type BadgeType = 'default' | 'info' | 'note' | 'tip' | 'success' | 'warning' | 'caution' | 'danger';

export interface BadgeProps {
  /** The label. Unlike `children`, it stays out of a heading's id and the table of contents. */
  text?: string;
  /** Chooses the colour. `note` looks like `info`, `tip` like `success`, and `caution` like `warning`. */
  type?: BadgeType;
  /** Another name for `type`, which Starlight uses. */
  variant?: BadgeType;
  /** The label, where it holds markup. */
  children?: ReactNode;
}

const TONES: Record<BadgeType, string | undefined> = {
  default: undefined,
  info: 'info',
  note: 'info',
  tip: 'success',
  success: 'success',
  warning: 'warning',
  caution: 'warning',
  danger: 'danger',
};

/** A short label, such as "New" or "Deprecated", within a sentence or after a heading. */
export default function Badge({ text, type, variant, children }: BadgeProps): ReactNode {
  return (
    <span className="md-badge" data-tone={TONES[type ?? variant ?? 'default']} style={{ verticalAlign: 'middle' }}>
      {children ?? text}
    </span>
  );
}
