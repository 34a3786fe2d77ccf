import type { ReactNode } from 'react';

/** A decorative line drawing on a grid of 24 by 24, in the size and colour of the text. */
export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="md-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}

export const CLOSE = 'M6 6l12 12M18 6 6 18';
