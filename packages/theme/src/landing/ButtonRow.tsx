import type { ReactNode } from 'react';

interface ButtonRowProps {
  /** The links. */
  children?: ReactNode;
}

/** Draws the links in it as buttons, the first in the accent colour. */
export default function ButtonRow({ children }: ButtonRowProps): ReactNode {
  return <div className="md-buttons">{children}</div>;
}
