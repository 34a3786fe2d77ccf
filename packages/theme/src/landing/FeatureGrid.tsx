import type { ReactNode } from 'react';

export interface FeatureGridProps {
  /** The number of columns in a wide window. */
  columns?: 2 | 3 | 4 | '2' | '3' | '4';
  /** The `FeatureCard` elements. */
  children?: ReactNode;
}

/** Puts `FeatureCard` elements in columns, and in fewer of them as the window narrows. */
export default function FeatureGrid({ columns = 3, children }: FeatureGridProps): ReactNode {
  return (
    <div className="md-features" data-columns={columns}>
      {children}
    </div>
  );
}
