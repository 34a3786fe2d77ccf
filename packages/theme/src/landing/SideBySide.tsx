import type { ReactNode } from 'react';

interface SideBySideProps {
  /** The `SidePane` elements. */
  children?: ReactNode;
}

/** Puts its `SidePane` elements beside each other where there is room, and otherwise under each other. */
export default function SideBySide({ children }: SideBySideProps): ReactNode {
  return <div className="md-panes">{children}</div>;
}
