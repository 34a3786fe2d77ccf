import type { ReactNode } from 'react';

/** Puts its `SidePane` elements beside each other where there is room, and else under each other. */
export default function SideBySide({ children }: { children?: ReactNode }): ReactNode {
  return <div className="md-panes">{children}</div>;
}
