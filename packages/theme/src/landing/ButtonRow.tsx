import type { ReactNode } from 'react';

/** Draws the links in it as buttons, the first in the accent colour. */
export default function ButtonRow({ children }: { children?: ReactNode }): ReactNode {
  return <div className="md-buttons">{children}</div>;
}
