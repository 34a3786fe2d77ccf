import type { ReactNode } from 'react';

export interface FeatureGridProps {
  /** In a wide window. Default 3. */
  columns?: 2 | 3 | 4 | '2' | '3' | '4';
  children?: ReactNode;
}

export default function FeatureGrid({ columns = 3, children }: FeatureGridProps): ReactNode {
  return (
    <div className="md-features" data-columns={columns}>
      {children}
    </div>
  );
}
