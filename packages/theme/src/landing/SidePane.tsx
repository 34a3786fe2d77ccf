import type { ReactNode } from 'react';

interface SidePaneProps {
  /** A short label above the content. */
  title?: string;
  /** The content, usually a code block. */
  children?: ReactNode;
}

/** One pane of a `SideBySide`. */
export default function SidePane({ title, children }: SidePaneProps): ReactNode {
  return (
    <div className="md-pane">
      {title && <p className="md-eyebrow">{title}</p>}
      {children}
    </div>
  );
}
