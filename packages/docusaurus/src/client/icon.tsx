import type { ComponentProps, ReactNode } from 'react';

/** A line drawing in the look of the theme's icons. */
export const icon =
  (path: string) =>
  ({ className = '', ...props }: ComponentProps<'svg'>): ReactNode => (
    <svg className={`md-icon ${className}`.trim()} viewBox="0 0 24 24" aria-hidden {...props}>
      <path d={path} />
    </svg>
  );
