import type { ReactNode } from 'react';

interface TableProps {
  /** A `table` element. */
  children?: ReactNode;
}

/** Frames a table, and lets it scroll sideways where it is too wide, by keyboard too. */
export default function Table({ children }: TableProps): ReactNode {
  return (
    <div className="md-table" tabIndex={0}>
      {children}
    </div>
  );
}
