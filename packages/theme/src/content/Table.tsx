import type { ReactNode } from 'react';

/** Lets the `table` in it scroll sideways, by keyboard too. */
export default function Table({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="md-table" tabIndex={0}>
      {children}
    </div>
  );
}
